<script lang="ts">
  import { untrack } from 'svelte';
  import { parseProbe } from '../../lesson/probes.ts';
  import type { ComparisonTable } from '../../lesson/types.ts';
  import { own } from '../../model/json.ts';
  import { headingsOf, type Heading } from '../../run/comparison.ts';
  import { useSession } from '../context.ts';
  import '../parts/data-table.css';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';
  import { Readings, type ReadCell } from './readings.svelte.ts';

  /** `only` is the rows to show, if not all, and `veiled` those whose results are held back. Both are by index. */
  const { table, only, veiled }: { table: ComparisonTable; only?: number[]; veiled?: number[] } = $props();
  const session = useSession();
  const words = $derived(session.ui.measures);
  const { ui, labels, content } = $derived(session);
  const chosen = $derived(session.link.set);
  const { columns, rows } = $derived(headingsOf(table, content.lesson));
  const perRow = $derived(Math.max(columns.length, 1));
  const readings = $derived(new Readings(table, content));
  const { cells, fresh } = $derived(readings);
  const total = $derived(rows.length * perRow);

  $effect(() => {
    const [current, run, set] = [readings, session.run, chosen];
    return untrack(() => current.read(run, set));
  });

  const measured = $derived(table.show.some((probe) => ['time', 'criticalPath', 'context'].includes(probe)));

  const nameOf = (heading: Heading) =>
    'scenario' in heading ? labels.scenario(heading.scenario) : labels.option(heading.param, heading.option);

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

{#snippet reading({ answers }: ReadCell, index: number)}
  {const isOutcome = $derived(table.show[index] === 'outcome')}
  {const { words, passes } = $derived(answers[index]!)}
  <span class={[isOutcome && (passes ? 'good' : 'bad')]}>
    {#if isOutcome}<Icon name={passes ? 'check' : 'cross'} />{/if}
    <Text of={words} />
  </span>
{/snippet}

{#snippet opener(place: number, indices: number[])}
  {const cell = $derived(cells[place])}
  <td>
    {#if cell}
      <button aria-current={cell.isCurrent} onclick={() => session.open({ ...cell.choice, at: 'end' })}>
        {#each indices as index (index)}
          <span>
            {#if indices.length > 1}<small>{titleOf(table.show[index]!)}</small>{/if}
            {#if place < fresh}{@render reading(cell, index)}{:else}…{/if}
          </span>
        {/each}
      </button>
    {/if}
  </td>
{/snippet}

<table class="data" aria-busy={fresh < total}>
  <caption>
    {fresh < total ? words.computing({ done: fresh, total }) : words.opensRun}
    {measured ? words.modelUnits : ''}
  </caption>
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
    {#each (only ?? [...rows.keys()]).filter((row) => row * perRow < cells.length) as row (row)}
      <tr>
        <th scope="row"><Text of={nameOf(rows[row]!)} /></th>
        {#if veiled?.includes(row)}
          {#each columns.length > 0 ? columns : table.show}<td class="veiled">?</td>{/each}
        {:else if columns.length > 0}
          {#each columns, column}{@render opener(row * perRow + column, [...table.show.keys()])}{/each}
        {:else}
          {#each table.show, index}{@render opener(row, [index])}{/each}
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

  .veiled {
    padding: 0.5em;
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
