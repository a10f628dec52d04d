<!-- Sets the timeline against model time, and gives the figures that go with it. -->
<script lang="ts">
  import { lookOf } from '../../lesson/setup.ts';
  import { pastOf } from '../../run/run.ts';
  import { contextCarried, timingOf } from '../../run/timing.ts';
  import { useSession } from '../context.ts';
  import TappedTitle from '../parts/TappedTitle.svelte';
  import { againstTime, horizonAfter } from './layout/model-time.ts';
  import type { Plan } from './layout/plan.ts';

  const { onchange }: { onchange: (retime: ((plan: Plan) => Plan) | undefined) => void } = $props();
  const session = useSession();
  const { run, cursor, predicting } = $derived(session);
  const words = $derived(session.content.timeline.time);
  const opensOn = $derived(lookOf(run).modelTime ?? false);
  let on = $derived(opensOn);
  let root: HTMLElement | undefined = $state();

  const past = $derived(pastOf(run, cursor));
  const { total, criticalPath } = $derived(timingOf(run.model, past.frames));
  // The axis would give away how long the run takes, so until the last prediction it goes by the past alone.
  const isAskedLater = $derived(run.beats.some(({ at, beat }) => at > cursor && beat.ask));
  const end = $derived(isAskedLater ? horizonAfter(total) : undefined);
  const retime = (plan: Plan) => againstTime(plan, predicting ? past : run, criticalPath.tasks, end);

  $effect(() => {
    onchange(on ? retime : undefined);
    return () => onchange(undefined);
  });
</script>

<div bind:this={root}>
  <label title={words.units}><input type="checkbox" role="switch" bind:checked={on} />{words.name}</label>
  {#if root}<TappedTitle {root} />{/if}
  {#if on}
    <span>{words.elapsed({ count: total })}</span>
  {/if}
  <!-- These two sum a run up, and mean little while it is still being asked about. -->
  {#if on && !isAskedLater}
    <span>{words.critical({ count: criticalPath.length })}</span>
    <span>{words.context({ count: contextCarried(run.model, past.frames) })}</span>
  {/if}
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: 0 0.5em;
  }

  div {
    flex-wrap: wrap;
    column-gap: 1.3em;
    padding-inline: 0.7em;
    color: var(--muted);
    font-size: var(--small);
  }

  label {
    min-height: 1.85em;
    color: var(--ink);
    cursor: pointer;
  }

  input {
    width: 2.1em;
    height: 1.2em;
    margin: 0;
    border-radius: 1em;
    background: radial-gradient(circle closest-side, var(--card) 70%, transparent 78%) 0 / 1.2em no-repeat
      var(--rule);
    font: inherit;
    appearance: none;
    cursor: inherit;
    transition: background-position 0.15s;
  }

  input:checked {
    background-color: var(--ink);
    background-position: 100%;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
