<!-- The record of one task that needs approval: who has signed it off so far, beside its receipt. -->
<script lang="ts">
  import { eventsOf } from '../../../model/events.ts';
  import { own } from '../../../model/json.ts';
  import { eventsIn } from '../../../run/frames.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../abridge.ts';
  import { useScene } from '../scene.svelte.ts';
  import type { Standing } from './standing.ts';
  import TaskCard from './TaskCard.svelte';

  const MOST_LINES = 5;
  const MOST_FACTS = 2;

  const { standing, terse }: { standing: Standing; terse: boolean } = $props();
  const session = useSession();
  const scene = useScene();
  const { run, cursor, labels } = $derived(session);
  const words = $derived(session.ui.scene);
  const { task, stage } = $derived(standing);
  /** A fix shows its task before anybody has proposed it. */
  const entry = $derived(own(session.state.board.tasks, task));
  const receipt = $derived(entry?.receipt);
  const signed = $derived(
    eventsOf(
      eventsIn(run.frames.slice(0, cursor + 1)),
      'proposed',
      'approved',
      'rejected',
      'reported',
      'judged',
      'ruled',
    ).slice(-MOST_LINES),
  );
  const isSettled = $derived(stage === 'done' || stage === 'failed');
</script>

<div class={['docket', { terse }]}>
  {#if terse}
    <TaskCard {standing} density="terse" />
  {:else}
    <div class={['paper record', stage, { lit: scene.isLit(`task:${task}`) }]} data-thing="task:{task}">
      <b>{labels.taskTitle(task)}</b>
      {#each signed as event, index (index)}
        {const against = $derived(event.type === 'rejected' || (event.type === 'judged' && !event.passed))}
        <p class={{ against }}>
          <Icon name={against ? 'cross' : 'check'} />
          {words.signed[event.type]({ member: labels.member(event.member) })}
        </p>
      {/each}
      {#if !isSettled}<p class="now">
          <Icon name="clock" />
          {entry?.status === 'reported' ? words.noVerdict : standing.text}
        </p>{/if}
    </div>
  {/if}
  {#if entry && receipt}
    <div
      class={['paper receipt', { lit: scene.isLit(`receipt:${task}`), arriving: receipt.at > session.since }]}
      data-thing="receipt:{task}"
    >
      <p class="strip">{words.receipt} <Badge member={receipt.from} /></p>
      {#each Object.entries(receipt.facts).slice(0, terse ? 1 : MOST_FACTS) as [name, value] (name)}
        <p class="says">
          {#if !terse}<span class="small">{labels.fact(name)}</span>{/if}
          <b class={['token', scene.sideOf(value)]}><Text of={abridge(labels.value(value), 20)} /></b>
        </p>
      {/each}
      {#if isSettled && !terse}<b class={['stamp', stage]}>{labels.status(entry.status)}</b>{/if}
    </div>
  {:else if run.model.tasks[task]!.verify}
    <p class="paper vacant small">{words.noReceipt}</p>
  {/if}
</div>

<style>
  .docket {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    align-content: center;
    gap: 1.6em;
    min-height: 0;
  }

  .terse {
    gap: 0.8em;
    font-size: var(--small);
  }

  .record {
    display: grid;
    align-content: start;
    gap: 0.3em;
    min-height: 9.5em;
    padding: 0.7em 0.9em;
    line-height: 1.25;
  }

  .record p {
    color: var(--good);
  }

  .record .against {
    color: var(--bad);
  }

  .record .now {
    color: var(--muted);
  }

  .record.done {
    background: var(--good-well);
  }

  .record.failed {
    background: var(--bad-well);
  }

  .vacant {
    display: grid;
    place-items: center;
  }

  .receipt {
    display: flex;
    flex-direction: column;
  }

  .says {
    display: grid;
    justify-items: start;
    padding: 0.5em 0.8em 0;
  }

  .terse .says {
    padding: 0.1em 0.5em;
  }

  .says .small {
    color: var(--muted);
  }

  .stamp {
    align-self: center;
    margin-block: auto;
    padding: 0.05em 0.6em;
    border: 0.16em solid;
    border-radius: 0.35em;
    color: var(--good);
    font-size: 1.25em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    rotate: -7deg;
    animation: stamp 0.25s ease-in;
  }

  .stamp.failed {
    color: var(--bad);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
