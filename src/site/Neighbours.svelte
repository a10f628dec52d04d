<!-- The lessons before and after this one. -->
<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { addressOf } from '../page/address.ts';
  import type { PageWords } from '../page/words.ts';

  const { words, lesson }: { words: PageWords; lesson: string } = $props();
  const index = $derived(course.findIndex(({ id }) => id === lesson));
  const neighbours = $derived([
    { rel: 'prev', label: words.site.previousLesson, entry: course[index - 1] },
    { rel: 'next', label: words.site.nextLesson, entry: course[index + 1] },
  ]);
</script>

<nav aria-label={words.site.pages.lessons}>
  {#each neighbours as { rel, label, entry } (rel)}
    {#if entry}
      <a class={['card', rel]} {rel} href={addressOf({ lesson: entry.id, lang: words.language })}>
        <span class="label">{label}</span>
        {words.lessons[entry.id]!.title}
      </a>
    {/if}
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
    margin-top: var(--gap);
  }

  a {
    display: grid;
    align-content: start;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .next {
    grid-column: 2;
    text-align: right;
  }
</style>
