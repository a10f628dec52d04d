<!-- A card that opens. Its content costs nothing while it is closed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from './scrollable.ts';

  const {
    title,
    opened = false,
    children,
  }: { title: string; opened?: boolean; children: Snippet } = $props();
  let open = $derived(opened);
</script>

<details class="card" bind:open>
  <summary class="label">{title}</summary>
  {#if open}<div {@attach scrollable}>{@render children()}</div>{/if}
</details>

<style>
  details {
    padding-block: 0.3em;
  }

  summary {
    padding-block: 0.4em;
    cursor: pointer;
  }

  div {
    position: relative;
    padding: 0.3em;
    overflow-x: auto;
  }
</style>
