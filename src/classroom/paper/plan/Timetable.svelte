<!-- The plan for one class: the clock, the place in the lesson, and what the class does there. -->
<script lang="ts">
  import { placeInCourse } from '../../../course/place.ts';
  import { titleOf } from '../../../lesson/text.ts';
  import type { Messages } from '../../../locale/compiled/paper.js';
  import { own } from '../../../model/json.ts';
  import { addressOf, HAS_CHECKLIST } from '../../../page/address.ts';
  import type { PageWords } from '../../../page/words.ts';
  import { linkTo } from '../../../run/link.ts';
  import { IN_CLASS, type Activity } from './activities.ts';
  import type { LessonAgenda } from './agendas.ts';
  import { planOf, type Slot } from './plan.ts';

  interface Props {
    agendas: LessonAgenda[];
    length: number;
    words: Messages['plan'];
    site: PageWords['site'];
    lang: string;
  }

  const { agendas, length, words, site, lang }: Props = $props();
  const { lessons, closing, spare, next } = $derived(planOf(agendas, length));

  function headingOf(agenda: LessonAgenda): string {
    const { number } = placeInCourse(agenda);
    return number ? `${site.lessonNumber({ number })} · ${titleOf(agenda)}` : titleOf(agenda);
  }

  function nameOf({ text }: LessonAgenda, { kind, place: { scenario, challenge } }: Activity): string {
    if (kind === 'opening' || kind === 'exercise') return words.names[kind];
    if (challenge) return own(text.challenges, challenge)?.title ?? challenge;
    return scenario ? (own(text.scenarios, scenario) ?? scenario) : words.names.scenario;
  }

  function taskOf({ text: { promise } }: LessonAgenda, { kind, votes = 0 }: Activity): string {
    if (kind === 'opening' && promise) return words.promise({ promise });
    return kind === 'scenario' ? words.scenario({ votes }) : words.tasks[kind];
  }

  const hrefOf = (agenda: LessonAgenda, { place }: Activity) =>
    addressOf({ ...linkTo(agenda), ...place, lang });
</script>

{#snippet row({ from, minutes }: Slot, name: string, task: string, href?: string, isFurther = false)}
  <tr>
    <td class="clock">{from}–{from + minutes}</td>
    <th scope="row">
      {#if href}<a {href}>{name}</a>{:else}{name}{/if}
    </th>
    <td>
      {#if isFurther}<i>{words.further}</i>{/if}
      {task}
    </td>
  </tr>
{/snippet}

{#snippet heading(title: string)}
  <tr><th class="lesson" colspan="3" scope="rowgroup">{title}</th></tr>
{/snippet}

<h2>{words.title({ minutes: length })}</h2>
<table>
  <thead>
    <tr class="label">
      {#each Object.values(words.columns) as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  {#each lessons as { of, rows } (of)}
    <tbody>
      {@render heading(headingOf(of))}
      {#each rows as each (each)}
        {@render row(each, nameOf(of, each), taskOf(of, each), hrefOf(of, each), each.isFurther)}
      {/each}
    </tbody>
  {/each}
  <tbody>
    {@render heading(words.end)}
    {#if spare}{@render row(spare, words.names.spare, words.tasks.spare)}{/if}
    {#if HAS_CHECKLIST && !agendas[0]!.packed}
      {@render row(closing, site.checklist.title, words.checklist, addressOf({ page: 'checklist', lang }))}
    {:else}
      {@render row(closing, words.names.closing, words.tasks.closing)}
    {/if}
  </tbody>
</table>
{#if next}
  {const { of, activity } = $derived(next)}
  <p>
    {words.next}
    <a href={hrefOf(of, activity)}>
      {[headingOf(of), activity.kind === 'opening' ? [] : nameOf(of, activity)].flat().join(' · ')}
    </a>
  </p>
{/if}
<p class="small method">{words.method(IN_CLASS)}</p>

<style>
  table,
  p {
    margin-top: 0.8em;
  }

  th,
  td {
    padding: 0.35em 0.9em 0.35em 0;
    border-bottom: 1px solid var(--line);
    vertical-align: baseline;
  }

  thead th {
    padding-bottom: 0;
    border: 0;
    white-space: nowrap;
  }

  th[scope='row'] {
    width: 27%;
  }

  .lesson {
    padding-top: 0.9em;
    border-bottom: 0.12em solid var(--ink);
    font-size: 1.1em;
  }

  .clock {
    width: 4.5em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  i,
  .method {
    color: var(--muted);
  }

  @media print {
    th,
    td {
      padding-block: 0.2em;
    }

    a {
      text-decoration: none;
    }
  }
</style>
