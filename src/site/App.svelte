<script lang="ts">
  import { untrack } from 'svelte';
  import { handleKey } from '../player/keys.ts';
  import Problem from '../player/parts/Problem.svelte';
  import { addressOf } from '../page/address.ts';
  import CoursePage from './CoursePage.svelte';
  import Header from './Header.svelte';
  import LessonPage from './LessonPage.svelte';
  import Presenter from '../classroom/present/Presenter.svelte';
  import { browserKeeper } from '../classroom/progress/browser-keeper.ts';
  import type { Keeper } from '../classroom/progress/progress.svelte.ts';
  import { track } from '../classroom/progress/track.svelte.ts';
  import { progressWords } from '../classroom/progress/words/index.ts';
  import { Site } from './site.svelte.ts';
  import { OFFLINE } from '../page/offline.ts';

  const { keeper = browserKeeper }: { keeper?: Keeper } = $props();
  const site = new Site(untrack(() => keeper));
  const { page, session } = $derived(site);
  void site.visit();

  $effect(() => {
    document.documentElement.lang = site.language;
    document.title = [session?.content.text.title ?? [], 'Agent Team Lab'].flat().join(' · ');
  });

  $effect(() => session && track(session, site.progress));

  /** The lesson is the page, so its keys work before anything has focus, until the reader scrolls down to the article. */
  function onkeydown(event: KeyboardEvent): void {
    const player = document.querySelector('.player')?.getBoundingClientRect();
    if (session && player && (site.presenting || player.bottom > innerHeight / 2)) handleKey(session, event);
  }
</script>

<svelte:window onhashchange={() => site.visit()} onstorage={() => site.progress.refresh()} {onkeydown} />

{#snippet notLoaded()}<Problem error={site.words.notLoaded} words={undefined} />{/snippet}

{#if session && site.presenting}
  <main>
    {#key session}<Presenter {site} {session} />{/key}
  </main>
{:else}
  <Header {site} />
  <main>
    {#if page?.kind === 'lesson'}
      {#key page}<LessonPage {site} session={page.session} />{/key}
    {:else if page?.kind === 'lessons'}
      <CoursePage {site} />
    {:else if page?.kind === 'challenges'}
      {#await import('./ChallengesPage.svelte') then { default: ChallengesPage }}
        <ChallengesPage {site} />
      {:catch}
        {@render notLoaded()}
      {/await}
    {:else if !OFFLINE && page?.kind === 'write'}
      {#await import('../editor/WritePage.svelte') then { default: WritePage }}
        <WritePage {site} link={page.link} />
      {:catch}
        {@render notLoaded()}
      {/await}
    {:else if page?.kind === 'problem'}
      <Problem error={page.error} words={page.words}>
        <a href={addressOf({ lang: site.language })}>{site.words.startOver}</a>
      </Problem>
    {/if}
  </main>
  <footer>{keeper.place === 'lms' ? progressWords[site.language].lmsFooter : site.words.footer}</footer>
{/if}

<style>
  main {
    min-height: 90vh;
    padding: var(--gap) var(--margin) 3em;
  }

  footer {
    padding: 1.5em var(--margin);
    border-top: 1px solid var(--line);
    color: var(--muted);
    text-align: center;
  }
</style>
