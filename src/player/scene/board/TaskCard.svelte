<script lang="ts">
  import { eventsOf } from '../../../model/events.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { useScene } from '../scene.svelte.ts';
  import type { Density } from './form.ts';
  import type { Standing } from './standing.ts';

  const { standing, density }: { standing: Standing; density: Density } = $props();
  const terse = $derived(density !== 'full');
  const session = useSession();
  const scene = useScene();
  const { task, stage, owner, text, brief, orphaned } = $derived(standing);
  const { labels } = $derived(session);
  const thing = $derived(`task:${task}` as const);
  /** A story opens on the cast and the tasks, and their briefs can wait. */
  const isOpening = $derived(session.cursor === 0 && session.beat && !session.lab.tool);
  const facts = $derived(isOpening ? undefined : session.state.board.tasks[task]?.brief?.facts);
  const { batch, optional } = $derived(session.run.model.tasks[task]!);
  /** The old owner, for as long as it does not know. */
  const loser = $derived(scene.lostClaims.findLast((claim) => claim.task === task)?.member);
  const refuses = $derived(eventsOf(scene.events, 'refused').some(({ subject }) => subject === task));
</script>

<div
  class={[
    'paper task',
    stage,
    density,
    {
      terse,
      orphaned,
      vacant: stage === 'blocked',
      lit: scene.isLit(thing),
      failing: refuses,
      bouncing: refuses,
    },
  ]}
  data-thing={thing}
>
  <b>
    {labels.taskTitle(task)}{#if optional}<span class="small optional">
        {labels.phrases.word.aside({ text: session.ui.scene.optional })}
      </span>{/if}
  </b>
  <p class="small">
    {#if owner}<Badge member={owner} /><span class="unseen">{labels.member(owner)}</span>{/if}
    {#if batch && !owner && density !== 'terse'}<span>{session.ui.scene.batch({ batch })}</span>{/if}
    <span class={density === 'slim' ? 'unseen' : 'status'}>
      {terse ? brief : text}{#if !terse && (stage === 'done' || stage === 'failed')}&nbsp;<Icon
          name={stage === 'done' ? 'check' : 'cross'}
        />{/if}
    </span>
    {#if loser}
      {const note = $derived(session.ui.scene.takenFrom({ member: labels.member(loser) }))}
      <span class="loser" role="img" aria-label={note} title={note}>
        <Icon name="undo" /><Badge member={loser} />
      </span>
    {/if}
  </p>
  {#if facts && !owner && !terse}<p class="small">
      <span><Text of={session.ui.scene.brief.parts({ facts: labels.pairs(facts) })} /></span>
    </p>{/if}
</div>

<style>
  .task {
    display: grid;
    gap: 0.2em;
    padding: 0.5em 0.7em;
    line-height: 1.2;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 1.4em;
    color: var(--muted);
  }

  .terse {
    gap: 0.05em;
    padding: 0.2em 0.35em;
    font-size: var(--small);
    line-height: 1.15;
  }

  :global(.tight) .terse {
    padding-block: 0.1em;
  }

  .terse p {
    flex-wrap: wrap;
    gap: 0 0.25em;
    font-size: inherit;
  }

  /* It goes under the badge before a word of it breaks. */
  .terse .status {
    flex: 1 1 min-content;
    min-width: 0;
    overflow-wrap: break-word;
  }

  .slim {
    grid-template-columns: 1fr auto;
    align-items: center;
    padding-block: 0.1em;
  }

  .optional {
    color: var(--muted);
    font-weight: 400;
  }

  .orphaned {
    background: var(--bad-well);
  }

  .orphaned p {
    color: var(--bad);
    font-weight: 600;
  }

  .loser {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.1em;
    margin-left: auto;
    padding-left: 0.2em;
    border-radius: 0.45em;
    background: var(--warn-well);
    box-shadow: 0 0 0 1.5px var(--stale);
    color: var(--warn);
  }

  /* A narrow card has no room for it beside the status. */
  .terse .loser {
    position: absolute;
    top: 0.1em;
    right: 0.1em;
  }

  .terse:has(.loser) > b {
    padding-right: 2.5em;
  }

  .done {
    background: var(--good-well);
  }

  .done p {
    color: var(--good);
  }

  .failed {
    background: var(--bad-well);
  }

  .failed p {
    color: var(--bad);
  }
</style>
