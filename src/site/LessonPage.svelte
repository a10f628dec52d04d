<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { provideOnward } from '../player/challenges/onward.ts';
  import { handleKey } from '../player/keys.ts';
  import Fold from '../player/parts/Fold.svelte';
  import Player from '../player/Player.svelte';
  import type { Session } from '../player/session.svelte.ts';
  import { addressOf } from '../page/address.ts';
  import Article from '../page/Article.svelte';
  import Neighbours from './Neighbours.svelte';
  import Notices from '../classroom/progress/Notices.svelte';
  import type { Progress } from '../classroom/progress/progress.svelte.ts';
  import type { PageWords } from '../page/words.ts';
  import { OFFLINE } from '../page/offline.ts';

  const { session, words, progress }: { session: Session; words: PageWords; progress: Progress } = $props();
  const { lesson, packed } = $derived(session.content);
  let stage: HTMLElement;
  let player: Player;

  provideOnward(() => {
    const { language: lang, lessons, site } = words;
    const next = packed ? undefined : course[course.findIndex(({ id }) => id === lesson.id) + 1];
    return next
      ? { href: addressOf({ lesson: next.id, lang }), title: lessons[next.id]!.title }
      : { href: addressOf({ page: 'lessons', lang }), title: site.pages.lessons };
  });

  $effect(() => player.showAction());

  const challenge = $derived(session.link.challenge);
  // A challenge is taken up far down the page, and is played on the stage at its top.
  $effect(() => {
    if (challenge) scrollTo(0, 0);
  });

  // Another question or challenge fills a tool that may be open already, and out of sight.
  const inLab = $derived(session.lab.tool && [session.lab.subject, challenge]);
  $effect(() => (inLab ? player.showTool() : undefined));

  function showPlayer(): void {
    player.enter();
    scrollTo(0, 0);
  }

  /** The lesson is the page, so its keys work before anything has focus, until the reader scrolls down to the article. */
  function onkeydown(event: KeyboardEvent): void {
    if (stage.getBoundingClientRect().bottom > innerHeight / 2) handleKey(session, event);
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={stage}><Player bind:this={player} {session} /></div>
{#await import('../export/PrintedTimeline.svelte') then { default: PrintedTimeline }}
  <PrintedTimeline {session} />
{:catch}
  <!-- Paper then gets the timeline as it is on screen. -->
{/await}
{#if !packed}<Notices words={words.progress} {progress} />{/if}

{#if !packed || session.content.text.notes}
  <div class="notes">
    <Fold title={words.site.notes}>
      <Article content={session.content} part="notes" label={words.site.notes} onjump={showPlayer} />
    </Fold>
  </div>
{/if}
{#if !packed}<Neighbours {words} lesson={lesson.id} />{/if}
{#if !OFFLINE}<p>
    <a class="button" href={addressOf({ ...session.link, page: 'write' })}>{words.site.edit}</a>
  </p>{/if}

<Article content={session.content} label={words.site.article} onjump={showPlayer} />

<style>
  .notes {
    margin-top: var(--gap);
  }

  p {
    display: flex;
    justify-content: end;
    margin-top: var(--gap);
  }
</style>
