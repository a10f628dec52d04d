<!-- A tool's headline and its few sentences. A verdict takes their place, and is announced. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    headline: string;
    tone?: 'good' | 'bad';
    eyebrow?: Snippet;
    children?: Snippet;
  }

  const { headline, tone, eyebrow, children }: Props = $props();
  const news = $derived(headline);

  /** The learner may have scrolled down to the controls, and must not miss what came of them. */
  function showNews(element: HTMLElement): void {
    if (news) element.closest('.pane')?.scrollTo(0, 0);
  }
</script>

<div class="lede" aria-live="polite" {@attach showNews}>
  {@render eyebrow?.()}
  <h2 class={['headline', tone]}>{headline}</h2>
  {@render children?.()}
</div>

<style>
  .lede {
    display: grid;
    gap: calc(var(--between) * 0.55);
  }

  :global(.frame:not(.stacked)) .headline {
    font-size: 1.55em;
  }

  :global(.frame:not(.stacked)) .lede > :global(.caption) {
    font-size: 1.07em;
    line-height: 1.42;
  }

  :global(.stacked) .lede > :global(.caption) {
    font-size: 1em;
    line-height: 1.3;
  }
</style>
