<!-- The lessons before and after this one. -->
<script lang="ts">
  import type { PlaceInCourse } from '../course/place.ts';
  import { addressOf } from '../page/address.ts';
  import type { PageWords } from '../page/words.ts';

  const { words, place }: { words: PageWords; place: PlaceInCourse } = $props();
  const neighbours = $derived([
    { rel: 'prev', label: words.site.previousLesson, lesson: place.previous },
    { rel: 'next', label: words.site.nextLesson, lesson: place.next },
  ]);
</script>

<nav aria-label={words.site.pages.lessons}>
  {#each neighbours as { rel, label, lesson } (rel)}
    {#if lesson}
      <a class={['card', rel]} {rel} href={addressOf({ lesson, lang: words.language })}>
        <span class="label">{label}</span>
        {words.lessons[lesson]!.title}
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
