<script lang="ts">
  import { untrack } from 'svelte';
  import { NotLoaded } from '../player/not-loaded.ts';
  import Problem from '../player/parts/Problem.svelte';
  import { addressOf } from '../page/address.ts';
  import Header from './Header.svelte';
  import LessonPage from './LessonPage.svelte';
  import { browserKeeper } from '../classroom/progress/browser-keeper.ts';
  import type { Keeper } from '../classroom/progress/progress.svelte.ts';
  import { track } from '../classroom/progress/track.svelte.ts';
  import { Site } from './site.svelte.ts';
  import { OFFLINE } from '../page/offline.ts';

  const { keeper = browserKeeper }: { keeper?: Keeper } = $props();
  const site = new Site(untrack(() => keeper));
  const { page, session, words } = $derived(site);
  void site.visit();

  $effect(() => {
    if (words) document.documentElement.lang = words.language;
    document.title = [session?.content.text.title ?? session?.content.lesson.title ?? [], 'Agent Team Lab']
      .flat()
      .join(' · ');
  });

  /** The control that led here went with the page before. A lesson hands the focus to its player. */
  function catchFocus(main: HTMLElement): void {
    if (page?.kind === 'lesson' || !navigator.userActivation.hasBeenActive) return;
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  }

  $effect(() => {
    if (session && !site.presenting) track(session, site.progress);
  });

  $effect(() => session && site.record(session.link));
</script>

<svelte:window onhashchange={() => site.visit()} onstorage={() => site.progress.refresh()} />

{#snippet notLoaded(message: string)}<Problem error={message} words={undefined} />{/snippet}

{#if site.opening}<progress aria-live="polite" aria-label={words?.site.opening ?? 'Agent Team Lab'}
  ></progress>{/if}

{#if !words}
  <main>
    {#if page?.kind === 'problem'}<Problem error={page.error} words={page.words} />{/if}
  </main>
{:else if session && site.presenting}
  <main>
    {#await import('../classroom/present/Presenter.svelte') then { default: Presenter }}
      <Presenter {session} {words} onleave={() => site.stopPresenting()} />
    {:catch}
      {@render notLoaded(words.site.notLoaded)}
    {/await}
  </main>
{:else}
  <Header {site} {words} />
  <main tabindex="-1" {@attach catchFocus}>
    {#if page?.kind === 'lesson'}
      {#key page}<LessonPage {words} progress={site.progress} session={page.session} />{/key}
    {:else if page?.kind === 'lessons'}
      {#await import('./course/CoursePage.svelte') then { default: CoursePage }}
        <CoursePage {words} progress={site.progress} />
      {:catch}
        {@render notLoaded(words.site.notLoaded)}
      {/await}
    {:else if page?.kind === 'checklist'}
      {#await import('./course/ChecklistPage.svelte') then { default: ChecklistPage }}
        <ChecklistPage {words} />
      {:catch}
        {@render notLoaded(words.site.notLoaded)}
      {/await}
    {:else if page?.kind === 'teach'}
      {#await import('../classroom/paper/TeachPage.svelte') then { default: TeachPage }}
        <TeachPage {words} link={page.link} />
      {:catch}
        {@render notLoaded(words.site.notLoaded)}
      {/await}
    {:else if page?.kind === 'challenges'}
      {#await import('./ChallengesPage.svelte') then { default: ChallengesPage }}
        <ChallengesPage {words} progress={site.progress} />
      {:catch}
        {@render notLoaded(words.site.notLoaded)}
      {/await}
    {:else if !OFFLINE && page?.kind === 'write'}
      {#await import('../editor/WritePage.svelte') then { default: WritePage }}
        <WritePage {words} link={page.link} />
      {:catch}
        {@render notLoaded(words.site.notLoaded)}
      {/await}
    {:else if page?.kind === 'problem' && page.error instanceof NotLoaded}
      {@render notLoaded(words.site.notLoaded)}
    {:else if page?.kind === 'problem'}
      <Problem error={page.error} words={page.words}>
        <a href={addressOf({ lang: words.language })}>{words.site.startOver}</a>
      </Problem>
    {/if}
  </main>
  <footer>{keeper.place === 'lms' ? words.progress.lmsFooter : words.site.footer}</footer>
{/if}

<style>
  main {
    min-height: 90vh;
    padding: var(--gap) var(--margin) 3em;
    outline: none;
  }

  progress {
    position: fixed;
    z-index: 10;
    top: 50%;
    left: calc(50% - 6em);
    width: 12em;
    animation: appear 0s 0.4s backwards;
  }

  /* Most lessons open too soon for it to be of use. */
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  footer {
    padding: 1.5em var(--margin);
    border-top: 1px solid var(--line);
    color: var(--muted);
    text-align: center;
  }
</style>
