<!-- Marks what a verifier has read. -->
<script lang="ts">
  import { fill, plain } from '../../locale/sentence.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import { gateWords } from './words/index.ts';

  const { by }: { by: string } = $props();
  const session = useSession();
  const words = $derived(gateWords[session.content.language]);
</script>

<b style:background={session.identity(by).colour}>
  <Icon name="eye" />
  {plain(fill(words.lookedAt, { member: session.labels.member(by) }))}
</b>

<style>
  b {
    display: inline-block;
    padding: 0 0.5em;
    border-radius: 1em;
    color: var(--card);
  }
</style>
