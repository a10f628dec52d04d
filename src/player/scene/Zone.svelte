<!-- One headed part of the scene. While it is `absent`, its room is kept for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What a caption calls it. */
    detail?: string;
    /** Its share of the room, among the zones beside it. */
    share?: number;
    absent?: boolean;
    centred?: boolean;
    children: Snippet;
  }

  const { title, detail, share = 1, absent, centred, children }: Props = $props();
</script>

<div class={['zone', { absent, centred }]} role="group" aria-label={title} style:--share={share}>
  <p class="eyebrow" aria-hidden="true">
    {title}{#if detail}<span>{` · ${detail}`}</span>{/if}
  </p>
  {@render children()}
</div>

<style>
  .zone {
    display: flex;
    flex: var(--share) 1 0;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    transition: opacity var(--glide);
  }

  :global(.narrow) .zone {
    gap: 0.15em;
  }

  :global(.scene:not(.narrow) > .world) > .zone:not(.centred) {
    max-width: calc(var(--share) * 1.45em);
  }

  /* A thread passes behind it. */
  p {
    width: fit-content;
    background: var(--page);
  }

  span {
    letter-spacing: 0;
    text-transform: none;
  }

  .absent {
    visibility: hidden;
    opacity: 0;
  }

  .centred {
    align-items: center;
  }
</style>
