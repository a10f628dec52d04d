<!-- A lesson on the path: its picture, the question that it answers, its length, and how far the learner is. -->
<script lang="ts">
  import { markOf } from '../../classroom/progress/marks.ts';
  import type { Progress } from '../../classroom/progress/progress.svelte.ts';
  import Standing from '../../classroom/progress/Standing.svelte';
  import { addressOf } from '../../page/address.ts';
  import { pictureOf } from '../../page/pictures.ts';
  import type { PageWords } from '../../page/words.ts';
  import Icon from '../../player/parts/Icon.svelte';
  import type { Outline } from '../../course/outline.ts';
  import Stop from './Stop.svelte';

  interface Props {
    words: PageWords;
    progress: Progress;
    id: string;
    number: number;
    outline: Outline;
    isNext: boolean;
  }

  const { words, progress, id, number, outline, isNext }: Props = $props();
  const { title, promise } = $derived(words.lessons[id]!);
  const isFinished = $derived(progress.marks[markOf.finished({ id })]);
</script>

<Stop
  href={addressOf({ lesson: id, lang: words.language })}
  picture={pictureOf(id)}
  standing={isFinished ? 'passed' : isNext ? 'next' : undefined}
>
  {#snippet mark()}{#if isFinished}<Icon name="check" />{:else}{number}{/if}{/snippet}
  <span class="label">{words.site.lessonNumber({ number })} · {words.site.course.minutes(outline)}</span>
  <strong class="headline">{title}</strong>
  <span class="question">{promise}</span>
  <Standing words={words.progress} {progress} {id} />
</Stop>

<style>
  .question {
    font-size: 1.1em;
  }
</style>
