<!-- The task board. Where its form has no room, the tasks that matter now are simply laid side by side. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Lazy from '../../parts/Lazy.svelte';
  import { useScene } from '../scene.svelte.ts';
  import Shelf from '../shelf/Shelf.svelte';
  import Edges from './Edges.svelte';
  import type { BoardForm, Density } from './form.ts';
  import { standingsOf, type Stage, type Standing } from './standing.ts';
  import TaskCard from './TaskCard.svelte';

  /** In em: the least width of a card, the width under which it is terse, and the height that lanes need. */
  const CARD = 7;
  const TERSE = 9;
  const LANES = 9;
  /** From these heights on, a conveyor has room for its headings, and for its notes. */
  const HEADED = 6.2;
  const ROOMY = 13;
  const COLUMNS: Record<Stage, number> = { blocked: 0, open: 0, active: 1, review: 1, done: 2, failed: 2 };
  const BELT: Record<Stage, number> = { blocked: 0, open: 0, active: 0, review: 1, done: 2, failed: 2 };
  const URGENCY: Record<Stage, number> = {
    blocked: 0,
    done: 0.1,
    open: 0.3,
    failed: 0.5,
    review: 0.6,
    active: 0.6,
  };

  const { form }: { form: BoardForm } = $props();
  const session = useSession();
  const scene = useScene();
  let box = $state({ width: 0, height: 0 });
  const words = $derived(session.ui.scene);
  const standings = $derived(standingsOf(session));
  const [width, height] = $derived([box.width / scene.em, box.height / scene.em]);

  const graph = $derived(
    form.kind === 'graph' && width >= form.graph.columns * (CARD + 2) && height >= form.graph.rows * 3.6
      ? form.graph
      : undefined,
  );
  const isLow = $derived(height < LANES);
  const lanes = $derived.by(() => {
    // A lone task needs no more height on a belt than off it.
    if (form.kind === 'conveyor' && (!isLow || Object.keys(session.run.model.tasks).length === 1))
      return BELT;
    return form.kind === 'columns' && !isLow ? COLUMNS : undefined;
  });
  const columns = $derived(
    graph?.columns ?? (lanes ? 3 : Math.max(1, Math.min(standings.length, Math.floor(width / CARD)))),
  );
  const items = $derived(
    standings.map((standing) => ({
      key: standing.task,
      standing,
      rank: scene.rankOf(`task:${standing.task}`) + URGENCY[standing.stage],
      lane: graph?.depths.get(standing.task) ?? lanes?.[standing.stage],
    })),
  );
  const lastLane = $derived(
    words.lanes[standings.some(({ stage }) => stage === 'failed') ? 'ended' : 'done'],
  );
  const hasNotes = $derived(
    height >= ROOMY &&
      Object.values(session.run.model.tasks).some(
        ({ verify }) => verify && verify.retries + verify.escalate.length > 0,
      ),
  );
  const density = $derived.by((): Density => {
    const tallest = Math.max(
      0,
      ...[0, 1, 2].map((lane) => items.filter((item) => item.lane === lane).length),
    );
    const room = lanes
      ? (height - (lanes === BELT ? (hasNotes ? 7.5 : 4.6) : 3)) / tallest
      : graph
        ? (height - 1) / graph.rows
        : height;
    if (lanes && !isLow && room < 3) return 'slim';
    // A brief is a line more.
    const least = graph && Object.values(session.run.model.tasks).some(({ brief }) => brief) ? 5.2 : 4;
    return width / columns < TERSE + (graph ? 2 : 0) || height < 6 || room < least ? 'terse' : 'full';
  });
</script>

{#snippet card({ standing }: { standing: Standing }, whole: boolean)}
  <TaskCard {standing} density={whole ? 'full' : density} />
{/snippet}

<div
  class={['board', { tight: height < 6 || (isLow && (lanes ?? items.length > columns)) }]}
  bind:offsetWidth={box.width}
  bind:offsetHeight={box.height}
>
  {#if form.kind === 'docket'}
    {#if standings[0]}<Lazy load={() => import('./Docket.svelte')}>
        {#snippet children(Docket)}<Docket
            standing={standings[0]!}
            terse={density !== 'full' || height < 11}
          />{/snippet}
      </Lazy>{/if}
  {:else if graph}
    <Shelf {items} label={words.board} {columns} gutter={2} gap={[0.5, 2.2]} align="middle" children={card}>
      {#snippet behind(spots, edges)}
        <Edges {graph} {spots} sides={edges} />
      {/snippet}
    </Shelf>
  {:else if lanes === BELT}
    <Lazy load={() => import('./Conveyor.svelte')}>
      {#snippet children(Conveyor)}<Conveyor
          {standings}
          {lastLane}
          roomy={hasNotes}
          headed={height >= HEADED}
        >
          <Shelf
            {items}
            label={words.board}
            {columns}
            gutter={1.4}
            gap={[0.25, 0.4]}
            align="bottom"
            children={card}
          />
        </Conveyor>{/snippet}
    </Lazy>
  {:else}
    {#if lanes}
      <p class="heads small">
        {#each [words.lanes.open, words.lanes.active, lastLane] as head, lane (lane)}
          <b>{head} <span>{items.filter((item) => item.lane === lane).length}</span></b>
        {/each}
      </p>
    {/if}
    <Shelf
      {items}
      label={words.board}
      {columns}
      gutter={lanes ? 0.7 : 0.35}
      align={lanes ? 'top' : 'middle'}
      children={card}
    />
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.35em;
    min-height: 0;
    padding: 0.7em 0.9em;
    border-radius: calc(var(--radius) * 1.3);
  }

  /* Threads pass between the board and its cards. */
  .board::before {
    content: '';
    position: absolute;
    z-index: -2;
    inset: 0;
    border-radius: inherit;
    background: var(--board);
  }

  .tight {
    padding: 0.25em 0.3em;
    border-radius: var(--radius);
  }

  .heads {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.8em;
    color: var(--muted);
  }

  .heads span {
    font-weight: 400;
  }
</style>
