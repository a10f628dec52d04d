<script lang="ts">
  import { lastMove } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { geometryOf } from './geometry.ts';
  import LaneNames from './LaneNames.svelte';
  import Lanes from './Lanes.svelte';
  import Legend from './Legend.svelte';
  import { playhead } from './playhead.svelte.ts';
  import { Plot } from './plot.svelte.ts';
  import { tracksOf } from './tracks.ts';

  const session = useSession();
  const { ui, run, cursor } = $derived(session);
  const members = $derived(Object.keys(run.model.members));
  const crowded = $derived(members.length > 4);
  const total = $derived(lastMove(run));
  const tracks = $derived(tracksOf(run));

  const plot = new Plot();
  const head = $derived.by(playhead(session));
  const geometry = $derived(geometryOf({ ...plot.size, members, total, head }));
</script>

<div class={['card', 'timeline', { crowded }]}>
  <div class="title">
    <h2 class="label">{ui.timeline}</h2>
    <Legend />
  </div>
  <LaneNames />
  <div class="plot" {@attach plot.measure}>
    {#if run.outcome === 'running'}
      <Lazy load={() => import('./LoopBand.svelte')}>
        {#snippet children(LoopBand)}<LoopBand {geometry} />{/snippet}
      </Lazy>
    {/if}
    <div class="drawing" aria-hidden="true">
      {#each run.beats.filter(({ at }) => geometry.isOnScreen(at)) as { at } (at)}<i
          style:left="{geometry.x(at)}px"
        ></i>{/each}
      <b style:left="{geometry.x(head)}px"></b>
      {#if session.traced}
        <Lazy load={() => import('./Trail.svelte')}>
          {#snippet children(Trail)}<Trail hops={session.traced?.hops ?? []} {geometry} />{/snippet}
        </Lazy>
      {/if}
      <Lanes {tracks} {geometry} {crowded} />
    </div>
    <input
      type="range"
      max={total}
      value={cursor}
      aria-label={ui.seek}
      aria-valuetext={ui.position({ move: cursor, total })}
      oninput={(event) => {
        session.pause();
        session.seek(event.currentTarget.valueAsNumber);
      }}
    />
  </div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.45em 1.2em;
    padding: 0.5em 1.6em 0.5em 0.85em;
  }

  .crowded {
    --lane: 2.2em;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    column-gap: 1em;
  }

  .plot {
    position: relative;
  }

  .drawing,
  i,
  b,
  input {
    position: absolute;
    margin: 0;
  }

  .drawing {
    inset: 0;
    contain: layout size;
  }

  /* A dot for each beat of the story. */
  i {
    top: -0.35em;
    width: 0.35em;
    height: 0.35em;
    translate: -50%;
    border-radius: 50%;
    background: var(--rule);
  }

  b {
    height: 100%;
    translate: -50%;
    border-left: 1.5px solid var(--ink);
  }

  b::before {
    content: '';
    position: absolute;
    top: -0.5em;
    translate: calc(-50% - 0.75px);
    border: 0.5em solid transparent;
    border-top: 0.7em solid var(--ink);
  }

  /* A native slider lies over the whole plot: dragging, touch and the keyboard come with it. */
  input {
    inset: -0.5em -8px 0;
    width: calc(100% + 16px);
    height: calc(100% + 0.5em);
    opacity: 0;
    cursor: ew-resize;
    touch-action: pan-y;
  }

  .plot:has(:focus-visible) {
    border-radius: 0.2em;
    outline: 2px solid var(--accent);
    outline-offset: 0.4em;
  }
</style>
