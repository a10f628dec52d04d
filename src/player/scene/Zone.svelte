<!-- One headed part of the scene. While it is `absent`, its room is kept for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Its share of the room, among the zones beside it. */
    share?: number;
    absent?: boolean;
    centred?: boolean;
    children: Snippet;
  }

  const { title, share = 1, absent, centred, children }: Props = $props();
</script>

<div class={['zone', { absent, centred }]} role="group" aria-label={title} style:flex-grow={share}>
  <p class="eyebrow" aria-hidden="true">{title}</p>
  {@render children()}
</div>

<style>
  .zone {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    transition: opacity var(--glide);
  }

  :global(.narrow) .zone {
    gap: 0.15em;
  }

  .absent {
    visibility: hidden;
    opacity: 0;
  }

  .centred {
    align-items: center;
  }
</style>
