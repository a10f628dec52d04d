<!-- The moves of the run, to pick one from. The one picked is the present, so the timeline picks too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lastMove } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Told from '../guide/Told.svelte';
  import { useBench } from '../tools/use-bench.ts';

  const session = useSession();
  const bench = useBench();
  const { attempts } = bench;
  const name = $props.id();
  const words = $derived(bench.words.challenges.point);
  const { run, narrator, cursor } = $derived(session);
  const moves = $derived(Array.from({ length: lastMove(run) }, (_, index) => index + 1));
  let list: HTMLElement | undefined = $state();

  // A move that is picked elsewhere comes into view. At first, the question must stay there.
  let shown = untrack(() => cursor);
  $effect(() => {
    if (cursor === shown || session.playing) return;
    shown = cursor;
    if (!session.atEnd) attempts.beginPicking();
    list?.children[cursor - 1]?.scrollIntoView({ block: 'nearest' });
  });

  function pick(move: number): void {
    attempts.beginPicking();
    session.pause();
    session.seek(move);
  }

  function onkeydown(event: KeyboardEvent, move: number): void {
    if (event.key !== 'Enter') return;
    pick(move);
    attempts.pointHere();
  }
</script>

{#if attempts.hasStrayed}
  <p class="callout">{words.strayed}</p>
{:else}
  {#if !attempts.verdict}<p class="aside how">{words.how}</p>{/if}
  <div role="radiogroup" aria-label={words.moves} bind:this={list}>
    {#each moves as move (move)}
      <label class={{ right: attempts.verdict === 'solved' && attempts.pointed?.move === move }}>
        <input
          type="radio"
          {name}
          checked={move === attempts.picked}
          onchange={() => pick(move)}
          onkeydown={(event) => onkeydown(event, move)}
        />
        <b class="small">{move}</b>
        <span><Told of={narrator.move(move)} /></span>
      </label>
    {/each}
  </div>
{/if}

<style>
  /* The list needs the room, and the big button says as much. */
  :global(.phone) .how {
    display: none;
  }

  div {
    margin-inline: -0.4em;
  }

  label {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.3em 0.4em;
    border-radius: 0.6em;
    font-size: max(var(--floor), 0.93em);
    line-height: 1.3;
    cursor: pointer;
  }

  label:hover,
  label:has(:checked) {
    background: var(--well);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }

  b {
    flex: none;
    min-width: 2em;
    border-radius: 1em;
    box-shadow: inset 0 0 0 1.5px var(--rule);
    line-height: 1.7;
    text-align: center;
  }

  :checked + b {
    background: var(--ink);
    box-shadow: none;
    color: var(--card);
  }

  .right b {
    background: var(--good);
    box-shadow: none;
    color: var(--card);
  }
</style>
