<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { addressOf } from '../page/address.ts';
  import Manage from '../classroom/progress/Manage.svelte';
  import Standing from '../classroom/progress/Standing.svelte';
  import type { Progress } from '../classroom/progress/progress.svelte.ts';
  import type { PageWords } from '../page/words.ts';

  const { words, progress }: { words: PageWords; progress: Progress } = $props();
</script>

<div class="page">
  <h1>{words.site.pages.lessons}</h1>
  {#if course.length > 1}<p class="lead">{words.site.courseIntro}</p>{/if}
  <ol>
    {#each course as { id }, index (id)}
      <li>
        <a class="card" href={addressOf({ lesson: id, lang: words.language })}>
          <b aria-hidden="true">{index + 1}</b>
          <strong>{words.lessons[id]!.title}</strong>
          <span>{words.lessons[id]!.promise}</span>
          <Standing words={words.progress} {progress} {id} />
        </a>
      </li>
    {/each}
  </ol>
  <Manage words={words.progress} {progress} />

  <h2>{words.site.glossaryTitle}</h2>
  <dl>
    {#each Object.entries(words.site.glossary) as [id, { term, meaning }] (id)}
      <div>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  ol,
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
    gap: 0.8em;
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0.2em 1em;
    height: 100%;
    padding: 1em 1.2em;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  b {
    grid-row: span 2;
    color: var(--accent);
    font-size: 2em;
    line-height: 1;
  }

  strong {
    font-size: 1.2em;
  }

  span,
  dd {
    color: var(--muted);
  }

  dl {
    column-gap: 2.5em;
  }

  dt {
    font-weight: 600;
  }
</style>
