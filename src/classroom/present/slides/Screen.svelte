<!-- What the class sees of one lesson: a slide, and a bar under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageWords } from '../../../page/words.ts';
  import { autoplay } from '../../../player/autoplay.svelte.ts';
  import { provideFocus, provideSession } from '../../../player/context.ts';
  import { Focus } from '../../../player/focus.ts';
  import Player from '../../../player/Player.svelte';
  import type { Talk } from '../talk.svelte.ts';
  import Bar from './Bar.svelte';
  import { slideLayout } from './layout.ts';
  import RecapSlide from './RecapSlide.svelte';
  import StorySlide from './StorySlide.svelte';
  import TitleSlide from './TitleSlide.svelte';

  const props: { talk: Talk; words: PageWords; onnotes: () => void; onleave: () => void } = $props();
  const { deck } = untrack(() => props.talk);
  const { session } = deck;
  const { slide } = $derived(deck);
  const focus = new Focus();
  provideSession(session);
  provideFocus(focus);

  const hasTool = $derived(slide.kind === 'tool');
  $effect.pre(() => {
    // Compare has nothing to show but its two timelines.
    session.arrange(
      slideLayout({ hasTool, timeline: props.talk.timeline || session.lab.tool === 'compare' }),
    );
  });

  $effect(() => {
    // The player brings its own.
    if (!hasTool) autoplay(session);
  });
</script>

<div class="slide" tabindex="-1" {@attach focus.target('player')} {@attach focus.keep}>
  {#if hasTool}
    <Player {session} beyond={() => ({ label: session.ui.next, go: () => props.talk.next() })} />
  {:else if slide.kind === 'title'}
    <TitleSlide {slide} number={props.talk.inCourse.number} words={props.words} />
  {:else if session.concluded}
    <RecapSlide {slide} words={props.words.present} />
  {:else}
    <StorySlide {deck} timeline={props.talk.timeline} words={props.words.present} />
  {/if}
</div>
<Bar {...props} />

<style>
  .slide {
    --frame-height: calc(100dvh - 2.5em);
    --frame-border: 0;
    --frame-radius: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    outline: none;
  }

  /* A timeline's labels are small for their em. */
  .slide :global(.timeline) {
    font-size: 1.15em;
  }
</style>
