<!-- Two whole runs, aligned, with their first difference marked. It fills the box that it is given. -->
<script lang="ts">
  import type { Run } from '../../run/run.ts';
  import PairPlot from './PairPlot.svelte';
  import Viewport from './Viewport.svelte';

  const { runs }: { runs: [{ run: Run; name: string }, { run: Run; name: string }] } = $props();
</script>

<Viewport>
  {#snippet children(room)}<PairPlot {runs} {room} />{/snippet}
</Viewport>
