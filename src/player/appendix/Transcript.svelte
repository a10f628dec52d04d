<!-- The run so far as text: the whole lesson for a screen reader, and a log for everyone. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Fold from '../parts/Fold.svelte';
  import Lazy from '../parts/Lazy.svelte';

  const session = useSession();
</script>

<Fold title={session.ui.transcript}><Lazy load={() => import('./TranscriptLines.svelte')} /></Fold>
