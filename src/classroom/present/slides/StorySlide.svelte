<!-- A beat or a question over the scene. The words keep one height, so that the scene never moves. -->
<script lang="ts">
  import type { PageWords } from '../../../page/words.ts';
  import { useSession } from '../../../player/context.ts';
  import { noteOn } from '../../../player/guide/notes.ts';
  import Told from '../../../player/guide/Told.svelte';
  import Lazy from '../../../player/parts/Lazy.svelte';
  import { scrollable } from '../../../player/parts/scrollable.ts';
  import Text from '../../../player/parts/Text.svelte';
  import Scene from '../../../player/scene/Scene.svelte';
  import Ballot from '../Ballot.svelte';
  import type { Deck } from '../deck/deck.svelte.ts';
  import { verdictOf } from '../deck/poll.ts';
  import Tally from '../Tally.svelte';
  import './centred.css';
  import { fit } from './fit.ts';

  const { deck, timeline, words }: { deck: Deck; timeline: boolean; words: PageWords['present'] } = $props();
  const session = useSession();
  const { slide, votes } = $derived(deck);

  /** The reason is for a class that guessed wrong. */
  const note = $derived.by(() => {
    if (slide.kind !== 'answer') return noteOn(session)?.text;
    const { right, why } = slide.poll.key!;
    return ((verdictOf(votes) ?? right) === right ? undefined : why) ?? noteOn(session)?.text;
  });
</script>

<div class="story">
  <div class="band" role="status">
    <div class="centred-column words" {@attach fit(1.6)} {@attach scrollable}>
      <h1 class="headline">{slide.headline}</h1>
      <p class="caption"><Told of={slide.body} /></p>
      {#if note}<p class="note"><Text of={note} /></p>{/if}
    </div>
    {#if 'poll' in slide}
      <div class="centred-column poll" {@attach fit(1.35)} {@attach scrollable}>
        {#if slide.kind === 'question'}
          <Ballot {deck} poll={slide.poll} words={words.poll} />
        {:else}
          <Tally poll={slide.poll} {votes} words={words.poll} />
        {/if}
      </div>
    {/if}
  </div>
  <div class={['stage', { lanes: timeline }]}>
    {#if timeline}<Lazy load={() => import('../../../player/timeline/Timeline.svelte')} />{:else}<Scene
      />{/if}
  </div>
</div>

<style>
  .story {
    display: grid;
    grid-template: 11.5em minmax(0, 1fr) / minmax(0, 1fr);
  }

  .band {
    display: flex;
    gap: 1.6em;
    padding: 0.6em 2em 0.5em;
  }

  .words {
    --paragraphs: inline;
    flex: 11 1 0;
    gap: 0.4em;
  }

  .poll {
    flex: 9 1 0;
    padding: 0.2em;
  }

  .poll > :global(*) {
    font-size: calc(var(--fit) * 0.92em);
  }

  .headline {
    font-size: calc(var(--fit) * 1.4em);
  }

  .caption {
    max-width: 48em;
    font-size: calc(var(--fit) * 0.98em);
    line-height: 1.35;
  }

  .note {
    align-self: start;
    padding: 0.15em 0.6em;
    border-left: 0.25em solid var(--stale);
    background: var(--warn-well);
    font-size: max(var(--floor), var(--fit) * 0.8em);
  }

  .stage {
    display: flex;
    flex-direction: column;
    border-top: 1px solid var(--line);
    background: var(--page);
  }

  .lanes {
    background: var(--card);
  }
</style>
