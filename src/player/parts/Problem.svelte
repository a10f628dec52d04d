<!-- Says why something cannot be shown. Hosts put it where the player would have been. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Part } from '../../locale/sentence.ts';
  import { explain } from '../../narrate/explain.ts';
  import type { Words } from '../content.ts';
  import { NotLoaded } from '../not-loaded.ts';
  import Text from './Text.svelte';

  const { error, words, children }: { error: unknown; words: Words | undefined; children?: Snippet } =
    $props();

  let told = $state('');
  $effect(() => {
    let current = true;
    void explain(error, words?.language ?? 'en').then((text) => {
      if (current) told = text;
    });
    return () => (current = false);
  });

  // Backticks mark code. No other mark counts, since a message quotes what users wrote.
  const cause = $derived(
    told.split(/`([^`\n]+)`/).map((text, index): Part => (index % 2 ? { text, style: 'code' } : text)),
  );
</script>

<div class="card" role="alert">
  {#if words}<strong>{words.ui.cannotOpen}</strong>{/if}
  <p><Text of={words && error instanceof NotLoaded ? words.ui.notLoaded : cause} /></p>
  {@render children?.()}
</div>

<style>
  .card {
    display: grid;
    justify-items: start;
    gap: 0.5em;
    padding: 1em 1.2em;
    border-color: var(--bad);
  }

  strong {
    color: var(--bad);
  }

  p {
    white-space: pre-wrap;
  }
</style>
