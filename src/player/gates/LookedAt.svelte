<!-- Marks what a verifier has read. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';

  const { by }: { by: string } = $props();
  const session = useSession();
  const words = $derived(session.ui.gates);
</script>

<b style:background={session.identity(by).colour}>
  <Icon name="eye" />
  {words.lookedAt({ member: session.labels.member(by) })}
</b>

<style>
  b {
    display: inline-block;
    padding: 0 0.5em;
    border-radius: 1em;
    color: var(--card);
  }
</style>
