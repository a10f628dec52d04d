<!-- The course as a path: every lesson in its order, a short way through, and the words that it uses. -->
<script lang="ts">
  import { outlinesIn } from 'virtual:lessons/outlines';
  import { course } from 'virtual:lessons/index';
  import Manage from '../../classroom/progress/Manage.svelte';
  import { markOf } from '../../classroom/progress/marks.ts';
  import type { Progress } from '../../classroom/progress/progress.svelte.ts';
  import { addressOf, HAS_CHECKLIST } from '../../page/address.ts';
  import type { PageWords } from '../../page/words.ts';
  import Icon from '../../player/parts/Icon.svelte';
  import Glossary from './Glossary.svelte';
  import LessonStop from './LessonStop.svelte';
  import ShortRoute from './ShortRoute.svelte';
  import Stop from './Stop.svelte';

  const { words, progress }: { words: PageWords; progress: Progress } = $props();
  const { site, language: lang } = $derived(words);
  const outlines = $derived(outlinesIn(lang));
  const next = $derived(course.find((lesson) => !progress.marks[markOf.finished(lesson)]));
</script>

<div class="page">
  <h1>{site.pages.lessons}</h1>
  {#if course.length > 1}<p class="lead">{site.course.intro}</p>{/if}
  <ShortRoute {words} {outlines} />
  <ol>
    {#each course as { id }, index (id)}
      <LessonStop
        {words}
        {progress}
        {id}
        number={index + 1}
        outline={outlines[id]!}
        isNext={id === next?.id}
      />
    {/each}
    {#if HAS_CHECKLIST}
      <Stop href={addressOf({ page: 'checklist', lang })}>
        {#snippet mark()}<Icon name="file" />{/snippet}
        <strong class="headline">{site.checklist.title}</strong>
        <span>{site.checklist.intro}</span>
      </Stop>
    {/if}
  </ol>
  <p>{site.teach.invitation} <a href={addressOf({ page: 'teach', lang })}>{site.teach.title}</a></p>
  <Manage words={words.progress} {progress} />
  <Glossary words={site} />
</div>

<style>
  ol {
    margin-block: 0.8em;
  }
</style>
