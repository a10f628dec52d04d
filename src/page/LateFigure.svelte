<!-- A figure of a lesson from a link. There may be fifty, each with a long run, so it is played only when the reader comes near. -->
<script lang="ts">
  import type { Figure as Spec } from '../lesson/types.ts';
  import { playAhead } from '../player/ahead.ts';
  import type { Content } from '../player/content.ts';
  import Figure from '../player/Figure.svelte';

  const props: { content: Content; figure: Spec; label: string } = $props();
  let ready = $state(false);

  function playWhenNear(place: HTMLElement) {
    const left = new AbortController();
    const sight = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        sight.disconnect();
        void playAhead(props.content.lesson, props.figure, left.signal).then(() => (ready = true));
      },
      { rootMargin: '50%' },
    );
    sight.observe(place);
    return () => {
      sight.disconnect();
      left.abort();
    };
  }
</script>

<svelte:window onbeforeprint={() => (ready = true)} />

{#if ready}<Figure {...props} />{:else}<div {@attach playWhenNear}>{props.label}</div>{/if}

<style>
  div {
    display: grid;
    place-items: center;
    height: 20em;
    margin: 1.4em 0;
    border-radius: calc(var(--radius) * 1.4);
    background: var(--page);
  }
</style>
