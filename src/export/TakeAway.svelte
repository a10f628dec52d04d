<!-- The part of Share that gives files and paper. -->
<script lang="ts">
  import type { Session } from '../player/session.svelte.ts';
  import { download } from '../page/download.ts';
  import { courseFile, lessonFile } from './editions.ts';
  import { pngFile, svgFile } from './image/files.ts';
  import { OFFLINE } from '../page/offline.ts';
  import type { PageWords } from '../page/words.ts';

  const {
    session,
    words,
    printable,
  }: { session: Session; words: PageWords['takeAway']; printable: boolean } = $props();
  const { id } = $derived(session.content.lesson);
  let news = $state('');

  async function save(name: string, make: (session: Session) => Blob | Promise<Blob>): Promise<void> {
    news = words.working;
    try {
      download(name, await make(session));
      news = words.saved({ file: name });
    } catch {
      news = words.failed;
    }
  }
</script>

<section>
  {#if !OFFLINE}
    <div role="group" aria-label={words.offline}>
      <p><b>{words.offline}</b> <span>{words.offlineHint}</span></p>
      <button class="button" onclick={() => save(`${id}.html`, lessonFile)}>{words.lesson}</button>
      <button class="button" onclick={() => save('agent-team-lab.html', courseFile)}>{words.course}</button>
    </div>
  {/if}
  <div role="group" aria-label={words.timeline}>
    <p><b>{words.timeline}</b> <span>{words.timelineHint}</span></p>
    <button class="button" onclick={() => save(`${id}-timeline.svg`, svgFile)}>{words.svg}</button>
    <button class="button" onclick={() => save(`${id}-timeline.png`, pngFile)}>{words.png}</button>
  </div>
  {#if printable}
    <div>
      <p><b>{words.paper}</b> <span>{words.paperHint}</span></p>
      <button class="button" onclick={() => print()}>{words.print}</button>
    </div>
  {/if}
  <small aria-live="polite">{news}</small>
</section>

<style>
  section {
    display: grid;
    gap: 0.6em;
  }

  section:not(:nth-child(2)) {
    padding-top: 1em;
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.5em;
  }

  p {
    flex: 1 1 18em;
  }

  b,
  span {
    display: block;
  }

  span,
  small {
    color: var(--muted);
  }

  /* On a phone the dialog scrolls, and the news must not fall below its edge. */
  small {
    position: sticky;
    bottom: -1.5em;
    background: var(--card);
  }

  small:not(:empty) {
    padding-block: 0.4em;
  }
</style>
