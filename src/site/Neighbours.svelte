<!-- The lessons before and after this one. -->
<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { addressOf } from '../page/address.ts';
  import type { Site } from './site.svelte.ts';

  const { site, lesson }: { site: Site; lesson: string } = $props();
  const { words, language } = $derived(site);
  const index = $derived(course.findIndex(({ id }) => id === lesson));
  const neighbours = $derived([
    { rel: 'prev', label: words.previousLesson, entry: course[index - 1] },
    { rel: 'next', label: words.nextLesson, entry: course[index + 1] },
  ]);
</script>

<nav aria-label={words.pages.lessons}>
  {#each neighbours as { rel, label, entry } (rel)}
    {#if entry}
      <a class={['card', rel]} {rel} href={addressOf({ lesson: entry.id, lang: language })}>
        <span class="label">{label}</span>
        {entry.text[language]?.title ?? entry.id}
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
