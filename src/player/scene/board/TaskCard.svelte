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
  const { task, stage, owner, text, brief } = $derived(standing);
  const { labels } = $derived(session);
  const thing = $derived(`task:${task}` as const);
  const facts = $derived(session.state.board.tasks[task]?.brief?.facts);
  const batch = $derived(session.run.model.tasks[task]!.batch);
  const refuses = $derived(eventsOf(scene.events, 'refused').some(({ subject }) => subject === task));
</script>

<div
  class={[
    'paper task',
    stage,
    density,
    { terse, vacant: stage === 'blocked', lit: scene.isLit(thing), failing: refuses, bouncing: refuses },
  ]}
  data-thing={thing}
>
  <b>{labels.taskTitle(task)}</b>
  <p class="small">
    {#if owner}<Badge member={owner} /><span class="unseen">{labels.member(owner)}</span>{/if}
    {#if batch && !owner && density !== 'terse'}<span>{session.ui.scene.batch({ batch })}</span>{/if}
    <span class={{ unseen: density === 'slim' }}>
      {terse ? brief : text}{#if !terse && (stage === 'done' || stage === 'failed')}&nbsp;<Icon
          name={stage === 'done' ? 'check' : 'cross'}
        />{/if}
    </span>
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
    gap: 0.25em;
    font-size: inherit;
  }

  .slim {
    grid-template-columns: 1fr auto;
    align-items: center;
    padding-block: 0.1em;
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
