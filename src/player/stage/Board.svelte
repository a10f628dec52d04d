<script lang="ts">
  import { abandoned, isDone } from '../../model/board.ts';
  import { worldView } from '../../model/view.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { scrollable } from '../parts/scrollable.ts';
  import { layOutBoard } from './board-layout.ts';
  import Panel from './Panel.svelte';
  import TaskNode from './TaskNode.svelte';

  const session = useSession();
  const { columns, edges, gutter } = $derived(layOutBoard(session.run.model.tasks));
  const view = $derived(worldView(session.run.model, session.state));
  const lost = $derived(abandoned(view));
  const batched = $derived(Object.values(session.run.model.tasks).some(({ batch }) => batch));
  const tall = $derived(columns.some((column) => column.length > 3));
  const dense = $derived(tall && columns.flat().length > 12);
  const least = $derived(columns.length * (dense ? 12 : tall ? 16 : 8));
  const pathOf = (met: boolean) =>
    edges.map(({ from, path }) => (isDone(view, from) === met ? path : '')).join('');
</script>

<Panel
  title={session.ui.board}
  {least}
  span={Math.max(1, columns.length / 2) * (tall && columns.length > 1 ? 1.6 : batched ? 1.3 : 1)}
>
  <div
    class="scroller"
    style:grid-template="{batched ? 1.3 : 0}em 1fr / minmax({least}em, 1fr)"
    {@attach scrollable}
  >
    {#if batched}<Lazy load={() => import('../gates/Batches.svelte')}>
        {#snippet children(Batches)}<Batches {columns} {gutter} />{/snippet}
      </Lazy>{/if}
    <div class={['graph', { tall }]} style:column-gap="{gutter}%">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={pathOf(false)} /><path class="met" d={pathOf(true)} />
      </svg>
      {#each columns as column, depth (depth)}
        <ul>
          {#each column as task (task)}<li><TaskNode {task} lost={lost.has(task)} {dense} /></li>{/each}
        </ul>
      {/each}
    </div>
  </div>
</Panel>

<style>
  .scroller {
    display: grid;
    max-height: 24.5em;
    overflow: auto;
    scrollbar-width: thin;
  }

  .graph {
    position: relative;
    display: flex;
    grid-row: 2;
    padding-inline: 1px;
    overflow-wrap: break-word;
  }

  .tall {
    --task-display: flex;
    --task-padding: 0.1em;
  }

  ul {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: 1fr;
    grid-template-columns: 100%;
  }

  li {
    align-self: center;
    padding-block: 0.15em;
  }

  svg {
    position: absolute;
    left: 0;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: var(--rule);
    stroke-width: 1.5;
    stroke-dasharray: 3 3;
    vector-effect: non-scaling-stroke;
  }

  .met {
    stroke: var(--good);
    stroke-dasharray: none;
  }
</style>
