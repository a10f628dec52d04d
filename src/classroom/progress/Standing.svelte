<!-- How far the learner is in one lesson of the course. Nothing, until it has been opened. -->
<script lang="ts">
  import { lessons } from 'virtual:lessons/parts';
  import { offeredChallenges } from '../../lesson/offered.ts';
  import type { Lesson } from '../../lesson/types.ts';
  import Icon from '../../player/parts/Icon.svelte';
  import type { PageWords } from '../../page/words.ts';
  import { hasStarted, markOf } from './marks.ts';
  import type { Progress } from './progress.svelte.ts';

  const { words, progress, id }: { words: PageWords['progress']; progress: Progress; id: string } = $props();
  const isStarted = $derived(hasStarted({ id }, progress.marks));
  const isFinished = $derived(progress.marks[markOf.finished({ id })]);

  // The totals need the lesson. If it does not load, the line goes without them.
  let lesson: Lesson | undefined = $state.raw();
  $effect(() => {
    if (isStarted)
      lessons[id]?.lesson().then(
        (loaded) => (lesson = loaded.default),
        () => undefined,
      );
  });

  function talliesOf(loaded: Lesson): string[] {
    const { partsLeft, predictions, solved } = progress.in(loaded);
    const { right, answered, open } = predictions;
    const challenges = offeredChallenges(loaded).length;
    return [
      !isFinished && partsLeft > 0 && words.partsLeft({ count: partsLeft }),
      answered > 0 && words.predictions({ count: right, total: answered }),
      isFinished && open > 0 && words.unanswered({ count: open }),
      solved.length > 0 && words.challenges({ count: solved.length, total: challenges }),
    ].filter((text) => typeof text === 'string');
  }
</script>

{#if isStarted}
  <p>
    {#if isFinished}
      <span class="finished"><Icon name="check" /> {words.finished}</span>
    {:else}
      <span>{words.started}</span>
    {/if}
    {#each lesson ? talliesOf(lesson) : [] as text (text)}<span>{text}</span>{/each}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    margin-top: 0.3em;
    color: var(--muted);
    font-size: 0.9em;
  }

  .finished {
    color: var(--good);
  }
</style>
