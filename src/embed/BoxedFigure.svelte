<!-- The figure form of the widget: as tall as the element said it would be, and playable by a script. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { titleOf } from '../lesson/text.ts';
  import { autoplay } from '../player/autoplay.svelte.ts';
  import type { Excerpt } from '../player/excerpt.ts';
  import FigureView from '../player/FigureView.svelte';
  import { widgetHeight } from '../player/frame.ts';
  import type { Layout } from '../player/layout.ts';
  import Ruler from '../player/parts/Ruler.svelte';

  const props: { excerpt: Excerpt; room: Layout } = $props();
  const { excerpt, room } = untrack(() => ({ ...props }));
  const { session } = excerpt;
  let em = $state(14);
  let width = $state(0);

  autoplay(session);
  $effect(() => {
    if (excerpt.isOver) session.pause();
    if (session.cursor > excerpt.last) excerpt.seek(excerpt.last);
    // A figure asks nothing, so it plays on through a decision.
    else if (session.prompt) session.togglePlay();
  });
</script>

<div class="atl" bind:offsetWidth={width}>
  <Ruler onmeasure={(pixels: number) => (em = pixels)} />
  <FigureView {excerpt} label={titleOf(session.content)} height={widgetHeight(room, width / em)} />
</div>
