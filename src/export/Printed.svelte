<!-- What paper cannot scroll to or press for: the whole timeline, and the recap of a run that has ended. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { provideSession } from '../player/context.ts';
  import Ending from '../player/guide/Ending.svelte';
  import type { Layout } from '../player/layout.ts';
  import type { Session } from '../player/session.svelte.ts';
  import { pictureOf } from './image/picture.ts';
  import Standalone from './image/Standalone.svelte';

  const { session }: { session: Session } = $props();
  provideSession(untrack(() => session));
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

{#if onScreen}
  <div class="printed"><Standalone picture={pictureOf(session)} /></div>
  {#if session.atEnd && !session.concluded}<div class="atl recap"><Ending /></div>{/if}
{/if}

<style>
  .recap {
    display: grid;
    gap: 0.7em;
    break-inside: avoid;
  }
</style>
