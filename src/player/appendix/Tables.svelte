<!-- A table shows how runs end, so it stays folded until the end, and out of sight during a prediction. -->
<script lang="ts">
  import { tablesOf } from '../../lesson/offered.ts';
  import { useSession } from '../context.ts';
  import Fold from '../parts/Fold.svelte';
  import ComparisonTable from './ComparisonTable.svelte';

  const session = useSession();
  /** A table that opened by itself would make a steady player grow, so there it is open from the start or not at all. */
  const startedAtEnd = session.atEnd;
  const { steady } = $derived(session.layout);
</script>

{#each session.prompt || session.choice ? [] : tablesOf(session.run) as table, index (index)}
  <Fold title={session.labels.saying(table.say)} opened={steady ? startedAtEnd : session.atEnd}>
    <ComparisonTable {table} />
  </Fold>
{/each}
