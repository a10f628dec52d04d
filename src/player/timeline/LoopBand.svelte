<!-- In a run that does not end, marks the moves that repeat, once they have been played. -->
<script lang="ts">
  import { firstLoop } from '../../run/loop.ts';
  import { useSession } from '../context.ts';
  import type { Geometry } from './geometry.ts';

  const { geometry }: { geometry: Geometry } = $props();
  const session = useSession();
  const loop = $derived(firstLoop(session.run.model, session.run.frames));
</script>

{#if loop && loop.to <= session.cursor && geometry.isOnScreen(loop.to)}
  {const left = $derived(Math.max(0, geometry.x(loop.from + 0.5)))}
  <div style:--left="{left}px" style:width="{geometry.x(loop.to + 0.4) - left}px">
    <p>↺ {session.ui.loop({ from: loop.from + 1, to: loop.to })}</p>
  </div>
{/if}

<style>
  div {
    position: absolute;
    left: var(--left);
    display: flex;
    justify-content: center;
    height: 100%;
    border: 1px dashed var(--bad);
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--bad-well) 60%, transparent);
  }

  p {
    position: absolute;
    bottom: 100%;
    padding-inline: 0.4em;
    background: var(--card);
    color: var(--bad);
    font-size: 0.8em;
    font-weight: 600;
    white-space: nowrap;
  }

  /* Here the band is narrower than its label, and the legend takes the room above it. */
  @container (width < 34em) {
    p {
      bottom: -0.6em;
      left: calc(-1 * var(--left) - 2em);
    }
  }
</style>
