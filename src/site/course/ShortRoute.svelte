<!-- For somebody with little time: as many lessons from the start as fit, and then the checklist. -->
<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import type { Table } from '../../model/json.ts';
  import { addressOf, HAS_CHECKLIST } from '../../page/address.ts';
  import type { PageWords } from '../../page/words.ts';
  import type { Outline } from '../../course/outline.ts';

  const MINUTES = 20;

  const { words, outlines }: { words: PageWords; outlines: Table<Outline> } = $props();
  const { site, language: lang } = $derived(words);
  const id = $props.id();
  const lessons = $derived.by(() => {
    let spent = 0;
    return course.filter((lesson) => (spent += outlines[lesson.id]!.minutes) < MINUTES);
  });
</script>

{#if lessons.length > 0 && lessons.length < course.length}
  <nav aria-labelledby={id}>
    <b {id}>{site.course.shortRoute({ minutes: MINUTES })}</b>
    <ol>
      {#each lessons as { id: lesson } (lesson)}
        <li><a href={addressOf({ lesson, lang })}>{words.lessons[lesson]!.title}</a></li>
      {/each}
      {#if HAS_CHECKLIST}
        <li><a href={addressOf({ page: 'checklist', lang })}>{site.checklist.title}</a></li>
      {/if}
    </ol>
  </nav>
{/if}

<style>
  nav {
    display: grid;
    gap: 0.2em;
    padding: 0.8em 1.2em;
    border-radius: var(--radius);
    background: var(--banner);
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5em;
    list-style: decimal inside;
  }

  li {
    padding-block: 0.25em;
  }
</style>
