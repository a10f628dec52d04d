<!-- A printout. On screen it lies on a card, and on paper it is black on white. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="paper">{@render children()}</div>

<style>
  .paper {
    padding: min(2.5em, 4vw);
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--card);
    box-shadow: var(--lift);
    font-size: 1.05em;
  }

  .paper :global {
    h2 {
      font-size: 1.6em;
      line-height: 1.2;
    }

    h3 {
      margin-top: 1em;
      padding-bottom: 0.1em;
      border-bottom: 0.12em solid var(--ink);
      font-size: 1.1em;
    }

    i:lang(zh) {
      font-style: normal;
    }

    table {
      width: 100%;
      border-collapse: collapse;
    }

    th {
      font-weight: 600;
      text-align: start;
    }
  }

  @media print {
    .paper {
      --ink: #000;
      --muted: #333;
      --accent: #000;
      --rule: #777;
      --floor: 0px;
      --small: 0.88em;
      padding: 0;
      border: 0;
      box-shadow: none;
      color: var(--ink);
      font-size: 9.5pt;
      line-height: 1.3;
    }
  }
</style>
