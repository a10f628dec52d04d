<script lang="ts">
  import { onMount } from 'svelte';
  import { placeInCourse } from '../course/place.ts';
  import type { Entrance } from '../player/context.ts';
  import { handleKey } from '../player/keys.ts';
  import Fold from '../player/parts/Fold.svelte';
  import Problem from '../player/parts/Problem.svelte';
  import Player from '../player/Player.svelte';
  import type { Session } from '../player/session.svelte.ts';
  import { addressOf, HAS_CHECKLIST, type Address } from '../page/address.ts';
  import Article from '../page/Article.svelte';
  import Neighbours from './Neighbours.svelte';
  import Notices from '../classroom/progress/Notices.svelte';
  import type { Progress } from '../classroom/progress/progress.svelte.ts';
  import type { PageWords } from '../page/words.ts';
  import { OFFLINE } from '../page/offline.ts';

  const { session, words, progress }: { session: Session; words: PageWords; progress: Progress } = $props();
  const { lesson, packed } = $derived(session.content);
  let stage: HTMLElement;
  let player: Entrance | null;

  let article: HTMLElement;
  const place = $derived(placeInCourse(session.content));

  function beyond() {
    const { language: lang, site } = words;
    const to = (label: string, address: Address) => ({
      label,
      go: () => location.assign(addressOf({ ...address, lang })),
    });
    if (place.next) return to(site.nextLesson, { lesson: place.next });
    if (!packed && HAS_CHECKLIST) return to(site.checklist.title, { page: 'checklist' });
    return to(site.pages.lessons, { page: 'lessons' });
  }

  // The link that led here went with the page before.
  onMount(() => {
    if (document.activeElement === document.body && navigator.userActivation.hasBeenActive) player?.enter();
  });

  const challenge = $derived(session.link.challenge);
  $effect(() => {
    if (challenge) scrollTo(0, 0);
  });

  /** The history keeps the reader's place. The page scrolls only once the address has changed. */
  function showPlayer(): void {
    history.replaceState({ readTo: scrollY, of: lesson.id }, '');
    setTimeout(() => {
      // A link to another lesson may have taken this player away by now.
      player?.enter();
      scrollTo(0, 0);
    });
  }

  /** After Back, the browser looks for the paragraph before the article is there. */
  function resumeReading(): void {
    const { readTo, of } = (history.state ?? {}) as { readTo?: number; of?: string };
    // The article of the lesson that is being left may arrive late.
    if (readTo === undefined || of !== lesson.id) return;
    history.replaceState(null, '');
    scrollTo(0, readTo);
  }

  function read(): void {
    article.focus({ preventScroll: true });
    article.scrollIntoView();
  }

  /** The lesson is the page, so its keys work before anything has focus, until the reader scrolls down to the article. */
  function onkeydown(event: KeyboardEvent): void {
    const isReading = article.contains(event.target as Node);
    if (!isReading && stage.getBoundingClientRect().bottom > innerHeight / 2) handleKey(session, event);
  }
</script>

<svelte:window {onkeydown} />

<div class="screen" bind:this={stage}>
  <Player
    bind:this={player}
    {session}
    {beyond}
    eyebrow={place.number ? words.site.lessonNumber({ number: place.number }) : undefined}
  >
    {#snippet foot()}
      {#if !packed || session.content.text.article}<button class="link" onclick={read}>
          {words.site.read}
        </button>{/if}
    {/snippet}
  </Player>
</div>
{#await import('../export/Printed.svelte') then { default: Printed }}
  <Printed {session} />
{:catch}
  <!-- Paper then gets the timeline as it is on screen. -->
{/await}
{#if !packed}<Notices words={words.progress} {progress} />{/if}

<div class="notes">
  <Fold title={words.site.notes}>
    {#await import('../classroom/paper/ClassTime.svelte') then { default: ClassTime }}
      <ClassTime content={session.content} words={words.site.teach} />
    {:catch}
      <Problem error={words.site.notLoaded} words={undefined} />
    {/await}
    {#if !packed || session.content.text.notes}
      <Article content={session.content} part="notes" label={words.site.notes} onjump={showPlayer} />
    {/if}
  </Fold>
</div>
{#if !packed}<Neighbours {words} {place} />{/if}
{#if !OFFLINE}<p>
    <a class="button" href={addressOf({ ...session.link, page: 'write' })}>{words.site.edit}</a>
  </p>{/if}

<div class="article" tabindex="-1" bind:this={article}>
  <Article content={session.content} label={words.site.article} onjump={showPlayer} onshown={resumeReading} />
</div>

<style>
  /* The player takes the whole first screen, from edge to edge. */
  .screen {
    --frame-height: max(100dvh - var(--header), 36em);
    --frame-border: 0 0 1px;
    --frame-radius: 0;
    margin: calc(-1 * var(--gap)) calc(-1 * var(--margin)) 0;
  }

  /* On a screen that is too low for the scene, the page scrolls under the guide. */
  @media (width < 34em) {
    .screen {
      --frame-height: max(100dvh, 47em);
      --title-clearance: 2em;
    }
  }

  .article {
    margin: 2em calc(-1 * var(--margin)) -3em;
    padding: 1em max(var(--margin), 1.2em) 3em;
    outline: none;
    background: var(--card);
  }

  .notes {
    margin-top: var(--gap);
  }

  /* What is printed may be handed out, and the notes hold answers. */
  @media print {
    .notes {
      display: none;
    }
  }

  p {
    display: flex;
    justify-content: end;
    margin-top: var(--gap);
  }
</style>
