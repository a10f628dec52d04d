<!-- The timeline of the session's run. It fills the box that it is given. -->
<script lang="ts">
  import { stepsOf } from '../../model/mentions.ts';
  import { lastMove } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { isSlowToDraw } from './effort.ts';
  import type { Plan } from './layout/plan.ts';
  import Plot from './Plot.svelte';
  import Viewport from './Viewport.svelte';

  const session = useSession();
  const { ui, run, cursor } = $derived(session);
  const total = $derived(lastMove(run));
  const takesTime = $derived(stepsOf(run.model).some((step) => step.takes));
  let retime: ((plan: Plan) => Plan) | undefined = $state.raw();
  let asked = $state(false);
  /** A link from a stranger must not hold the page unasked. */
  const waits = $derived(!asked && session.content.packed !== undefined && isSlowToDraw(run));
  let slider: HTMLInputElement;

  function draw(): void {
    asked = true;
    slider.focus({ preventScroll: true });
  }

  function seek(move: number): void {
    session.pause();
    session.seek(move);
  }
</script>

<div class="timeline">
  <!-- Pointers work the drawing itself. This is the playhead for keys and screen readers. -->
  <input
    bind:this={slider}
    type="range"
    max={total}
    value={cursor}
    aria-label={ui.seek}
    aria-valuetext={ui.position({ move: cursor, total })}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
  {#if waits}
    <button class="button" onclick={draw}>{session.content.timeline.drawLarge}</button>
  {:else}
    <Viewport>
      {#snippet children(room)}
        <Plot
          {room}
          retime={takesTime ? retime : undefined}
          onseek={seek}
          ongrab={() => slider.focus({ preventScroll: true })}
        />
      {/snippet}
    </Viewport>
  {/if}
  {#if takesTime && !waits}
    <div class="time">
      <Lazy load={() => import('./TimeSwitch.svelte')}>
        {#snippet children(TimeSwitch)}<TimeSwitch
            onchange={(next: typeof retime) => (retime = next)}
          />{/snippet}
      </Lazy>
    </div>
  {/if}
</div>

<style>
  .timeline {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }

  .timeline:has(> input:focus-visible) :global([data-figure='playhead'] > :first-child) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
    border-radius: 1em;
  }

  button {
    margin: auto;
  }

  .time {
    min-height: 1.75em;
  }
</style>
