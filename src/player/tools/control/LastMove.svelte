<!-- What has just happened. A screen reader has it from the guide's own caption. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Told from '../../guide/Told.svelte';

  const session = useSession();
  const { narrator, cursor, atEnd } = $derived(session);
</script>

<p class="caption" aria-hidden="true"><Told of={atEnd ? narrator.ending() : narrator.move(cursor)} /></p>
