<script lang="ts">
  import type { Part, Sentence } from '../../locale/sentence.ts';
  import Breakable from './Breakable.svelte';

  const { of }: { of: Part | Sentence } = $props();
  const parts = $derived(Array.isArray(of) ? of : [of]);
</script>

<!-- Most text has no marks, and then one node holds it all. -->
{#if parts.every((part) => typeof part === 'string')}
  {parts.join('')}
{:else}
  {#each parts as part, index (index)}
    {#if typeof part === 'string'}
      {part}
    {:else if part.style === 'code'}
      <code><Breakable text={part.text} inNames /></code>
    {:else if part.style === 'strong'}
      <strong>{part.text}</strong>
    {:else}
      {part.text}
    {/if}
  {/each}
{/if}

<style>
  /* Chinese has no spaces of its own to set code apart. */
  code:lang(zh) {
    margin-inline: 0.2em;
  }
</style>
