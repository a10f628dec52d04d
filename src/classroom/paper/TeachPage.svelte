<!-- The teacher's page: pick a lesson and a printout, and see it as it will print. -->
<script lang="ts" module>
  /** Kept while the teacher follows a link of a plan, and comes back. */
  let shown = $state('45');
</script>

<script lang="ts">
  import { getAbortSignal, onDestroy } from 'svelte';
  import { loadCatalogue } from '../../locale/catalogue.ts';
  import catalogue from '../../locale/compiled/paper.js';
  import type { Language } from '../../locale/language.ts';
  import { addressOf } from '../../page/address.ts';
  import type { PageWords } from '../../page/words.ts';
  import { builtInIds, loadContent, loadWords } from '../../player/content.ts';
  import { loaded } from '../../player/not-loaded.ts';
  import Choice from '../../player/parts/Choice.svelte';
  import Problem from '../../player/parts/Problem.svelte';
  import { inSlices } from '../../player/slices.ts';
  import type { Link } from '../../run/link.ts';
  import Paper from './Paper.svelte';
  import { agendasFrom } from './plan/agendas.ts';
  import { LENGTHS } from './plan/plan.ts';
  import Timetable from './plan/Timetable.svelte';
  import Key from './worksheet/Key.svelte';
  import Questions from './worksheet/Questions.svelte';
  import { worksheetOf } from './worksheet/worksheet.ts';

  const { words, link }: { words: PageWords; link: Link } = $props();
  const { site, language: lang } = $derived(words);
  const { teach } = $derived(site);
  const printouts = $derived([
    ...LENGTHS.map((minutes) => ({ id: String(minutes), text: teach.plan({ minutes }) })),
    { id: 'worksheet', text: teach.worksheet },
    { id: 'key', text: teach.key },
  ]);

  async function load({ lesson, packed }: Link, language: Language, signal: AbortSignal) {
    const [paper, content] = await Promise.all([
      loaded(loadCatalogue(catalogue, language)),
      loadContent({ lesson, packed }, language, signal),
    ]);
    const [agendas, worksheet] = await Promise.all([
      agendasFrom(content, signal),
      inSlices(worksheetOf(content, paper.worksheet.howItEnds), signal),
    ]);
    return { paper, content, agendas, worksheet };
  }

  const loading = $derived(load(link, lang, getAbortSignal()));

  // The class may be watching when the page next opens.
  onDestroy(() => {
    if (shown === 'key') shown = 'worksheet';
  });
</script>

<div class="page">
  <header>
    <h1>{teach.title}</h1>
    <p>{teach.intro}</p>
    <div class="controls">
      {#if !link.packed && builtInIds.length > 1}
        <select
          class="button"
          aria-label={teach.lesson}
          value={link.lesson ?? builtInIds[0]}
          onchange={({ currentTarget: { value: lesson } }) =>
            location.replace(addressOf({ page: 'teach', lesson, lang }))}
        >
          {#each builtInIds as id, index (id)}
            <option value={id}>
              {site.lessonNumber({ number: index + 1 })} · {words.lessons[id]!.title}
            </option>
          {/each}
        </select>
      {/if}
      <Choice
        label={teach.printout}
        options={printouts}
        selected={shown}
        onselect={(id: string) => (shown = id)}
      />
      <button class="button" onclick={() => print()}>{words.takeAway.print}</button>
    </div>
  </header>
  {#await loading}
    <progress aria-label={site.opening}></progress>
  {:then { paper, content, agendas, worksheet }}
    <Paper>
      {#if shown === 'worksheet'}
        <Questions {worksheet} {content} words={paper.worksheet} />
      {:else if shown === 'key'}
        <Key {worksheet} {content} words={paper.worksheet} />
      {:else}
        <Timetable {agendas} length={Number(shown)} words={paper.plan} {site} {lang} />
      {/if}
    </Paper>
  {:catch error}
    {#await loadWords(lang).catch(() => undefined) then player}<Problem {error} words={player} />{/await}
  {/await}
</div>

<style>
  .page {
    max-width: 56em;
  }

  header {
    display: grid;
    gap: 0.8em;
  }

  p {
    color: var(--muted);
    font-size: 1.14em;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  select {
    flex: 1 1 14em;
    text-overflow: ellipsis;
  }

  .controls > :global(.choice) {
    flex: 1 1 auto;
  }

  progress {
    margin: 4em auto;
  }

  @media print {
    .page {
      display: block;
      max-width: none;
      margin: 0;
    }

    header {
      display: none;
    }
  }
</style>
