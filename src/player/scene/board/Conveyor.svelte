<!-- The engine's belt: a task is produced, verified, and let through the gate only by a verdict. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { eventsOf } from '../../../model/events.ts';
  import { eventsIn } from '../../../run/frames.ts';
  import { useSession } from '../../context.ts';
  import { useScene } from '../scene.svelte.ts';
  import { lastTouched } from './inspection.ts';
  import type { Standing } from './standing.ts';

  const MOST_PIPS = 5;

  /** `lastLane` is the heading past the gate. `headed` and `roomy` say that headings and notes fit. */
  const {
    standings,
    lastLane,
    headed,
    roomy,
    children,
  }: { standings: Standing[]; lastLane: string; headed: boolean; roomy: boolean; children: Snippet } =
    $props();
  const session = useSession();
  const scene = useScene();
  const { run, state, labels, cursor } = $derived(session);
  const words = $derived(session.ui.scene);
  const task = $derived(
    lastTouched(
      run,
      cursor,
      standings.map((standing) => standing.task),
    ),
  );
  const verify = $derived(task === undefined ? undefined : run.model.tasks[task]!.verify);
  const entry = $derived(task === undefined ? undefined : state.board.tasks[task]);
  const isOpen = $derived(
    eventsOf(scene.events, 'judged', 'ruled').some(({ status }) => status === 'verified'),
  );
  /** The ruling, if any, that left the task as it stands. */
  const ruling = $derived(
    eventsOf(eventsIn(run.frames.slice(0, cursor + 1)), 'ruled').findLast(
      (event) => event.task === task && event.status === entry?.status,
    ),
  );
  const isReturned = $derived(Object.values(state.board.tasks).some(({ status }) => status === 'returned'));
</script>

<p class={headed ? 'heads small' : 'unseen'}>
  {#each [words.lanes.producing, words.lanes.verifying, lastLane] as head (head)}<b>{head}</b>{/each}
</p>
<div class="line">
  {@render children()}
  <i class={['gate', { open: isOpen }]} role="img" aria-label={words.gate} title={words.gate}></i>
</div>
<i class="belt" style:background-position-x="{cursor * 0.9}em"></i>
{#if roomy}<div class="under small">
    <p class={['back', { returned: isReturned }]}>
      <svg viewBox="0 0 120 16" aria-hidden="true"><path d="M116 1C104 17 22 17 5 2m0 0l2 8m-2-8l8 1" /></svg>
      {#if isReturned}<b>{words.sentBack}</b>{/if}
    </p>
    {#if ruling}
      <p><b>{words.signed.ruled({ member: labels.member(ruling.member) })}</b></p>
    {:else if verify && entry}
      {const left = $derived(Math.max(0, verify.retries - entry.failures))}
      <p>
        {#if !Number.isFinite(verify.retries)}
          {words.noLimit}
        {:else if verify.retries > 0}
          {words.retriesLeft({ count: left })}
          {#each { length: verify.retries <= MOST_PIPS ? verify.retries : 0 }, pip}<i
              class={['pip', { spent: pip >= left }]}
            ></i>{/each}
        {/if}
        {#if entry.arbiter}
          <br /><b>{words.goesTo({ member: labels.member(entry.arbiter) })}</b>
        {:else if verify.escalate[0]}
          <br />{words.thenGoesTo({ member: labels.member(verify.escalate[0]) })}
        {/if}
      </p>
    {/if}
  </div>{/if}

<style>
  .heads {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1.6em;
    color: var(--muted);
    text-align: center;
  }

  .line {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .gate {
    position: absolute;
    bottom: -0.4em;
    left: calc((200% - 5.6em) / 3 + 1.9em);
    width: 0.4em;
    height: min(4.4em, 100%);
    border-radius: 0.2em;
    background: repeating-linear-gradient(var(--bad) 0 0.6em, var(--card) 0 0.9em);
    box-shadow: 0 0 0 1px var(--bad);
    transform-origin: bottom;
    transition: scale var(--glide);
  }

  .open {
    background: var(--good);
    box-shadow: none;
    scale: 1 0.15;
  }

  .belt {
    flex: none;
    height: 1.2em;
    border-radius: 1em;
    background: radial-gradient(circle, var(--board) 0.26em, transparent 0.3em) 0 50% / 2em 1.2em
      light-dark(#555b6b, #6c7488);
    transition: background-position-x var(--glide);
  }

  :global(.tight) .belt {
    height: 0.6em;
    margin-top: -0.25em;
    background-image: radial-gradient(circle, var(--board) 0.14em, transparent 0.18em);
    background-size: 1em 0.6em;
  }

  .under {
    display: grid;
    flex: none;
    grid-template-columns: 3fr 2fr;
    height: 2.6em;
    color: var(--muted);
    line-height: 1.25;
    text-align: end;
  }

  .back {
    display: grid;
    align-content: start;
    justify-items: center;
    margin-left: 12%;
    color: var(--faint);
  }

  .returned {
    color: var(--bad);
  }

  svg {
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }

  .pip {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-left: 0.25em;
    border: 1.5px solid;
    border-radius: 50%;
    background: currentColor;
  }

  .spent {
    background: none;
  }
</style>
