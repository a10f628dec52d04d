<script lang="ts">
  import { firstLoop } from '../../run/loop.ts';
  import { parseProbe } from '../../lesson/probes.ts';
  import type { ComparisonTable } from '../../lesson/types.ts';
  import { own } from '../../model/json.ts';
  import { Narrator } from '../../narrate/narrator.ts';
  import { compare, type Cell, type Heading } from '../../run/comparison.ts';
  import type { Run } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import '../parts/data-table.css';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';

  const { table }: { table: ComparisonTable } = $props();
  const session = useSession();
  const words = $derived(session.ui.measures);
  const { ui, labels, content } = $derived(session);
  const chosen = $derived(session.link.set);
  const { columns, rows } = $derived(compare(table, session.run, chosen));
  const measured = $derived(table.show.some((probe) => ['time', 'criticalPath', 'context'].includes(probe)));

  const nameOf = (heading: Heading) =>
    'scenario' in heading ? labels.scenario(heading.scenario) : labels.option(heading.param, heading.option);

  /** A run that was cut short after it had come round to an earlier state. */
  const circles = ({ outcome, model, frames }: Run) =>
    outcome === 'running' && firstLoop(model, frames) !== undefined;

  function titleOf(probe: string): string {
    const { kind, args } = parseProbe(probe)!;
    const named =
      kind === 'task'
        ? labels.taskTitle
        : kind === 'file'
          ? labels.file
          : kind === 'check' || kind === 'passed'
            ? labels.check
            : undefined;
    return own(labels.text.say, probe) ?? own(words.measures, kind) ?? named?.(args[0]!) ?? probe;
  }
</script>

{#snippet reading({ run, values }: Cell, index: number)}
  {const probe = $derived(table.show[index]!)}
  {const value = $derived(probe === 'outcome' && circles(run) ? 'endless' : (values[index] ?? null))}
  <span class={[probe === 'outcome' && (value === 'pass' ? 'good' : 'bad')]}>
    {#if probe === 'outcome'}<Icon name={value === 'pass' ? 'check' : 'cross'} />{/if}
    <Text of={new Narrator(run, content.text, content.phrases).answer(probe, value)} />
  </span>
{/snippet}

{#snippet opener(cell: Cell, indices: number[])}
  <td>
    <button aria-current={cell.isCurrent} onclick={() => session.open({ ...cell.choice, at: 'end' })}>
      {#each indices as index (index)}
        <span>
          {#if indices.length > 1}<small>{titleOf(table.show[index]!)}</small>{/if}
          {@render reading(cell, index)}
        </span>
      {/each}
    </button>
  </td>
{/snippet}

<table class="data">
  <caption>{words.opensRun} {measured ? words.modelUnits : ''}</caption>
  <thead>
    <tr class="label">
      <th scope="col">{typeof table.rows === 'string' ? labels.param(table.rows) : ui.scenario}</th>
      {#each columns as column, index (index)}
        <th scope="col">{labels.param(table.columns!)} · <Text of={nameOf(column)} /></th>
      {:else}
        {#each table.show as probe, index (index)}<th scope="col">{titleOf(probe)}</th>{/each}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { heading, cells }, row (row)}
      <tr>
        <th scope="row"><Text of={nameOf(heading)} /></th>
        {#if columns.length > 0}
          {#each cells as cell, index (index)}{@render opener(cell, [...table.show.keys()])}{/each}
        {:else}
          {#each table.show, index}{@render opener(cells[0]!, [index])}{/each}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  caption {
    padding: 0.5em 0.5em 0;
    color: var(--muted);
    font-size: 0.86em;
    text-align: left;
    caption-side: bottom;
  }

  td {
    padding: 0.15em;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0.35em;
    border: 1px solid transparent;
    border-radius: 0.4em;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }

  button:hover {
    background: var(--well);
  }

  [aria-current='true'] {
    border-color: var(--rule);
    background: var(--well);
  }

  small {
    margin-right: 0.3em;
    color: var(--muted);
  }

  .good {
    color: var(--good);
    font-weight: 600;
  }

  .bad {
    color: var(--bad);
    font-weight: 600;
  }

  @container (width < 30em) {
    table {
      font-size: 0.86em;
    }

    th {
      padding-inline: 0.2em;
    }

    button {
      grid-template-columns: minmax(min-content, 1fr);
      gap: 0.2em;
      padding-inline: 0.2em;
    }
  }
</style>
