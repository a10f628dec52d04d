<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { provideOnward } from '../player/challenges/onward.ts';
  import Fold from '../player/parts/Fold.svelte';
  import Player from '../player/Player.svelte';
  import type { Session } from '../player/session.svelte.ts';
  import { addressOf } from '../page/address.ts';
  import Article from '../page/Article.svelte';
  import { followAction, revealLab } from './follow-action.ts';
  import Neighbours from './Neighbours.svelte';
  import Notices from '../classroom/progress/Notices.svelte';
  import type { Site } from './site.svelte.ts';
  import { OFFLINE } from '../page/offline.ts';

  const { site, session }: { site: Site; session: Session } = $props();
  const { lesson, packed } = $derived(session.content);
  let stage: HTMLElement;

  provideOnward(() => {
    const { language: lang, words } = site;
    const next = packed ? undefined : course[course.findIndex(({ id }) => id === lesson.id) + 1];
    return next
      ? { href: addressOf({ lesson: next.id, lang }), title: next.text[lang]?.title ?? next.id }
      : { href: addressOf({ page: 'lessons', lang }), title: words.pages.lessons };
  });

  $effect(() => site.record(session.link));

  $effect(() => followAction(stage, session.run.frames.slice(session.since + 1, session.cursor + 1)));

  const challenge = $derived(session.link.challenge);
  // A challenge is taken up far down the page, and is played on the stage at its top.
  $effect(() => {
    if (challenge) scrollTo(0, 0);
  });

  // Another question or challenge fills a tool that may be open already, and out of sight.
  const inLab = $derived(session.lab.tool && [session.lab.subject, challenge]);
  $effect(() => (inLab ? revealLab(stage) : undefined));

  function showPlayer(): void {
    stage.querySelector<HTMLElement>('.player')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<div bind:this={stage}><Player {session} /></div>
{#if !packed}<Notices {site} />{/if}

{#if !packed || session.content.text.notes}
  <div class="notes">
    <Fold title={site.words.notes}>
      <Article content={session.content} part="notes" label={site.words.notes} onjump={showPlayer} />
    </Fold>
  </div>
{/if}
{#if !packed}<Neighbours {site} lesson={lesson.id} />{/if}
{#if !OFFLINE}<p>
    <a class="button" href={addressOf({ ...session.link, page: 'write' })}>{site.words.edit}</a>
  </p>{/if}

<Article content={session.content} label={site.words.article} onjump={showPlayer} />
{#await import('../export/PrintedTimeline.svelte') then { default: PrintedTimeline }}
  <PrintedTimeline {session} />
{:catch}
  <!-- Paper then gets the timeline as it is on screen. -->
{/await}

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
