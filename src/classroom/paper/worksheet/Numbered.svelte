<!-- A question or an answer beside its number, kept on one page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { number, children }: { number: number; children: Snippet } = $props();
</script>

<div class="numbered">
  <b>{number}</b>
  <div>{@render children()}</div>
</div>

<style>
  .numbered {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.6em;
    margin-top: 0.7em;
    break-inside: avoid;
  }

  b {
    width: 1.7em;
    border: 0.12em solid;
    border-radius: 50%;
    line-height: 1.46;
    text-align: center;
  }

  b + div {
    display: grid;
    gap: 0.3em;
  }
</style>
