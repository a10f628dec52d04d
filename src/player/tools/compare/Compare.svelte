<!-- Where two runs first part, and how each ends. The runs themselves are drawn in the timeline's place. -->
<script lang="ts">
  import { lockWaits } from '../../../model/locks.ts';
  import { Narrator } from '../../../narrate/narrator.ts';
  import type { Run } from '../../../run/run.ts';
  import { useSession } from '../../context.ts';
  import Told from '../../guide/Told.svelte';
  import Lede from '../Lede.svelte';
  import Result from '../Result.svelte';
  import { useBench } from '../use-bench.ts';

  const session = useSession();
  const bench = useBench();
  const { comparison } = bench;
  const { candidates, other, sides, difference } = $derived(comparison);
  const { text, phrases } = $derived(session.content);
  const words = $derived(bench.words.compare);
  const kind = $derived(!difference ? 'same' : difference.column === 0 ? 'start' : 'part');

  /** A word or two cannot say which rule was broken, or who waits for which lock. */
  function needsTelling({ model, frames }: Run): boolean {
    const { state } = frames.at(-1)!;
    return state.broken.length > 0 || lockWaits(model, state).length > 0;
  }
</script>

{#if other && sides}
  <Lede headline={words.headlines[kind]}>
    {#if kind !== 'part'}<p class="caption">{words[kind]}</p>{/if}
  </Lede>
  <label>
    <span class="aside">{words.with}</span>
    <select
      class="button"
      bind:value={() => candidates.indexOf(other), (index) => comparison.pick(candidates[index]!.input)}
    >
      {#each candidates as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
  <ul class="picks" aria-label={words.sides} aria-live="polite">
    {#each sides as { run, name }, side (side)}
      {const move = $derived(comparison.moves[side])}
      {const narrator = $derived(new Narrator(run, text, phrases))}
      <li class="pick">
        <p class="name"><b>{name}</b> <Result outcome={run.outcome} /></p>
        {#if kind === 'part'}
          <p>
            <Told of={move === undefined ? [words.noSuchMove] : narrator.move(move)} />
          </p>
        {/if}
        {#if needsTelling(run)}<p class="small ending"><Told of={narrator.ending()} /></p>{/if}
      </li>
    {/each}
  </ul>
{:else}
  <Lede headline={words.headlines.none}><p class="caption">{words.none}</p></Lede>
{/if}

<style>
  label,
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.6em;
  }

  select {
    flex: 1 1 8em;
    width: 8em;
    padding: 0.3em 0.4em;
  }

  li {
    gap: 0.25em;
    border-color: transparent;
    background: var(--page);
  }

  .ending {
    color: var(--muted);
  }

  :global(.stacked) li {
    font-size: var(--small);
  }
</style>
