<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { titleOf } from '../lesson/text.ts';
  import { NotLoaded } from '../player/not-loaded.ts';
  import Problem from '../player/parts/Problem.svelte';
  import { addressOf } from '../page/address.ts';
  import Header from './Header.svelte';
  import LessonPage from './LessonPage.svelte';
  import { notePresenting } from '../classroom/present/interrupted.ts';
  import { browserKeeper } from '../classroom/progress/browser-keeper.ts';
  import type { Keeper } from '../classroom/progress/progress.svelte.ts';
  import { track } from '../classroom/progress/track.svelte.ts';
  import { Site } from './site.svelte.ts';
  import { OFFLINE } from '../page/offline.ts';
  import type { PageWords } from '../page/words.ts';

  const { keeper = browserKeeper }: { keeper?: Keeper } = $props();
  const site = new Site(untrack(() => keeper));
  const { page, session, words } = $derived(site);
  void site.visit();

  $effect(() => {
    if (words) document.documentElement.lang = words.language;
    document.title = session ? `${titleOf(session.content)} · Agent Team Lab` : 'Agent Team Lab';
  });

  /** The control that led here went with the page before. A lesson hands the focus to its player. */
  function catchFocus(main: HTMLElement): void {
    if (page?.kind === 'lesson' || !navigator.userActivation.hasBeenActive) return;
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  }

  $effect(() => {
    if (session && !site.presenting) track(session, site.progress);
  });

  $effect(() => notePresenting(site.presenting));
  $effect(() => session && site.record(session.link));
</script>

<svelte:window onhashchange={() => site.visit()} onstorage={() => site.progress.refresh()} />

{#snippet notLoaded(message: string)}<Problem error={message} words={undefined} />{/snippet}

{#snippet late<Props extends { words: PageWords }>(
  code: Promise<{ default: Component<Props> }>,
  props: Props,
)}
  {#await code then { default: Page }}
    <Page {...props} />
  {:catch}
    {@render notLoaded(props.words.site.notLoaded)}
  {/await}
{/snippet}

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
      {@render late(import('./course/CoursePage.svelte'), { words, progress: site.progress })}
    {:else if page?.kind === 'checklist'}
      {@render late(import('./course/ChecklistPage.svelte'), { words })}
    {:else if page?.kind === 'teach'}
      {@render late(import('../classroom/paper/TeachPage.svelte'), { words, link: page.link })}
    {:else if page?.kind === 'challenges'}
      {@render late(import('./ChallengesPage.svelte'), { words, progress: site.progress })}
    {:else if !OFFLINE && page?.kind === 'write'}
      {@render late(import('../editor/WritePage.svelte'), { words, link: page.link })}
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
