<!-- How far along the main path and the run are, with the way back to its start; while it plays, its speed. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import { placeOnPath } from '../onward.ts';
  import Icon from '../parts/Icon.svelte';

  const MOST_SEGMENTS = 20;
  const SPEEDS = [1, 2, 4, 0.5];

  const { withReset = true }: { withReset?: boolean } = $props();
  const session = useSession();
  const { ui, stops, cursor, speed } = $derived(session);
  const path = $derived(session.shows('scenario') ? (session.run.lesson.path ?? []) : []);
  const part = $derived(placeOnPath(session, path) + 1);
  const segments = $derived(Math.min(stops.length, MOST_SEGMENTS));
  const reached = $derived(((stops.findLastIndex((stop) => stop <= cursor) + 1) / stops.length) * segments);
</script>

<div class="progress">
  {#if part > 0}<span class="label">{ui.guide.part({ part, parts: path.length })}</span>{/if}
  <p aria-hidden="true">
    {#each { length: segments }, index}<i class={{ reached: index < Math.max(1, Math.floor(reached)) }}
      ></i>{/each}
  </p>
  {#if session.playing}
    <button
      class="small"
      aria-label={ui.speed({ speed })}
      onclick={() => session.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!)}
    >
      {speed}×
    </button>
  {:else if withReset}
    <button
      class={{ unused: cursor === 0 }}
      aria-label={ui.reset}
      title={ui.reset}
      onclick={() => session.reset()}
    >
      <Icon name="reset" />
    </button>
  {/if}
</div>

<style>
  .progress,
  p {
    display: flex;
    align-items: center;
    gap: 0.22em;
  }

  p,
  i {
    flex: 1;
  }

  .label {
    margin-inline-end: 0.5em;
    white-space: nowrap;
  }

  i {
    height: 0.32em;
    border-radius: 0.2em;
    background: var(--line);
    transition: background-color 0.3s;
  }

  .reached {
    background: var(--ink);
  }

  button {
    width: 2em;
    height: 24px;
    margin-block: -0.3em;
    color: var(--muted);
    text-align: end;
    white-space: nowrap;
  }

  .unused:not(:focus) {
    visibility: hidden;
  }
</style>
