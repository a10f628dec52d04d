<!-- The timeline on screen is measured for the screen, and shows only part of a long run. Paper gets the picture. -->
<script lang="ts">
  import type { Session } from '../player/session.svelte.ts';
  import { drawTimeline } from './image/picture.ts';

  const { session }: { session: Session } = $props();
  let picture: SVGElement | undefined;

  function onbeforeprint(): void {
    picture?.remove();
    picture = drawTimeline(session).svg;
    picture.classList.add('printed');
    document.querySelector('.player .timeline')?.before(picture);
  }
</script>

<svelte:window {onbeforeprint} onafterprint={() => picture?.remove()} />
