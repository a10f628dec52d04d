<!-- A heading for each column of the board whose tasks are all of one batch. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import type { BoardLayout } from '../stage/board-layout.ts';

  const { columns, gutter }: Omit<BoardLayout, 'edges'> = $props();
  const session = useSession();

  function headingOf(column: string[]): string {
    const [batch, ...others] = new Set(column.map((task) => session.run.model.tasks[task]!.batch));
    return batch && others.length === 0 ? session.ui.gates.batch({ batch }) : '';
  }
</script>

<p style:column-gap="{gutter}%">
  {#each columns as column, depth (depth)}<span>{headingOf(column)}</span>{/each}
</p>

<style>
  p {
    display: flex;
    font-size: 0.86em;
    font-weight: 600;
    text-align: center;
  }

  span {
    flex: 1 1 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
