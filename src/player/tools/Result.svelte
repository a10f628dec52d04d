<!-- How a run ended, in a word or two. -->
<script lang="ts">
  import type { Outcome } from '../../model/outcome.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';

  const { outcome }: { outcome: Outcome } = $props();
  const session = useSession();
</script>

<span class={outcome === 'pass' ? 'good' : 'bad'}>
  <Icon name={outcome === 'pass' ? 'check' : 'cross'} />
  {session.labels.phrases.outcome[outcome]}
</span>
