<!-- The timeline on screen is measured for the screen, and shows only part of a long run. Paper gets the picture. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Layout } from '../player/layout.ts';
  import type { Session } from '../player/session.svelte.ts';
  import { pictureOf } from './image/picture.ts';
  import Standalone from './image/Standalone.svelte';

  const { session }: { session: Session } = $props();
  let onScreen: Layout | undefined = $state.raw();

  function onbeforeprint(): void {
    onScreen ??= session.layout;
    session.arrange({ ...onScreen, pieces: onScreen.pieces.filter((piece) => piece !== 'timeline') });
    // The browser lays out its pages as soon as this returns.
    flushSync();
  }

  function onafterprint(): void {
    if (onScreen) session.arrange(onScreen);
    onScreen = undefined;
  }
</script>

<svelte:window {onbeforeprint} {onafterprint} />

{#if onScreen}<div class="printed"><Standalone picture={pictureOf(session)} /></div>{/if}
