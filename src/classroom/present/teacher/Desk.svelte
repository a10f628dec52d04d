<!-- The teacher's view of one lesson: this slide with its answer, the next, and the notes for it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageWords } from '../../../page/words.ts';
  import ComparisonTable from '../../../player/appendix/ComparisonTable.svelte';
  import { provideSession } from '../../../player/context.ts';
  import Progress from '../../../player/guide/Progress.svelte';
  import Settings from '../../../player/guide/Settings.svelte';
  import Text from '../../../player/parts/Text.svelte';
  import Ballot from '../Ballot.svelte';
  import type { Talk } from '../talk.svelte.ts';
  import Tally from '../Tally.svelte';
  import Gist from './Gist.svelte';
  import Notes from './Notes.svelte';

  const { talk, words }: { talk: Talk; words: PageWords } = $props();
  const { deck } = untrack(() => talk);
  provideSession(deck.session);
  const { slide, following, session } = $derived(deck);
  const { teacher, poll: polling } = $derived(words.present);
  const key = $derived('poll' in slide ? slide.poll.key : undefined);
</script>

<div class="slides">
  <section class="card" aria-label={teacher.now}>
    <h2 class="eyebrow">{teacher.now}</h2>
    <Progress withReset={false} />
    <Gist {deck} {words} withKey />
    {#if slide.kind === 'question'}
      <Ballot {deck} poll={slide.poll} words={polling} right={key?.right} />
      {#if key && key.right < 0}<p><b class="label">{polling.right}</b> <Text of={key.answer} /></p>{/if}
    {:else if slide.kind === 'answer'}
      <Tally poll={slide.poll} votes={deck.votes} words={polling} />
    {:else if slide.kind === 'table'}
      <div class="table"><ComparisonTable table={slide.table} only={slide.only} /></div>
    {:else if slide.kind === 'tool'}
      <p class="aside">{session.input.challenge ? teacher.challenge : teacher.tool}</p>
    {:else if slide.kind === 'title' || slide.kind === 'end'}
      <p class="aside">{slide.kind === 'title' ? teacher.setUp : teacher.wrapUp}</p>
    {/if}
    {#if key?.why}<p><b class="label">{teacher.why}</b> <Text of={key.why} /></p>{/if}
  </section>
  <section class="card next" aria-label={teacher.next}>
    <h2 class="eyebrow">{teacher.next}</h2>
    {#if following}
      {#if slide.kind === 'question' && !key}<p class="aside">{teacher.depends}</p>{/if}
      <Gist deck={following} {words} />
    {:else if talk.inCourse.next}
      <p class="headline">{words.site.nextLesson}</p>
      <p class="caption">{words.lessons[talk.inCourse.next]!.title}</p>
    {:else}
      <p>{teacher.last}</p>
    {/if}
  </section>
</div>
<div class="notes">
  <Notes {deck} {words} />
  <Settings tight={false} />
</div>

<style>
  .slides,
  .notes,
  section {
    display: grid;
    align-content: start;
    gap: 0.7em;
  }

  .card {
    padding: 0.9em 1.1em 1em;
  }

  .next {
    gap: 0.4em;
    background: none;
    font-size: 0.9em;
  }

  .next :global(.headline) {
    font-size: 1.3em;
  }

  .table {
    overflow-x: auto;
    font-size: var(--small);
  }

  .aside {
    color: var(--muted);
  }
</style>
