<!-- The window that only the teacher sees. It drives the same slides as the one on the projector. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { course } from 'virtual:lessons/index';
  import type { PageWords } from '../../../page/words.ts';
  import Icon from '../../../player/parts/Icon.svelte';
  import type { Talk } from '../talk.svelte.ts';
  import Clock from './Clock.svelte';
  import Desk from './Desk.svelte';

  const { talk, words }: { talk: Talk; words: PageWords } = $props();
  const { ui, content } = $derived(talk.deck.session);
  const { teacher } = $derived(words.present);

  /** `<svelte:window>` and `<svelte:head>` would reach the other window. */
  function describe({ ownerDocument: page }: HTMLElement): void {
    page.title = teacher.title;
    page.documentElement.lang = words.language;
    page.documentElement.style.colorScheme = document.documentElement.style.colorScheme;
  }

  function listen({ ownerDocument: page }: HTMLElement): () => void {
    const stops = [on(page, 'keydown', talk.onClicker, { capture: true }), on(page, 'keydown', talk.onKey)];
    return () => stops.forEach((stop) => stop());
  }
</script>

<div class="atl teacher" {@attach describe} {@attach listen}>
  <header>
    <h1 class="label">{teacher.title}</h1>
    {#if talk.inCourse.number}
      <select
        class="button"
        aria-label={teacher.lesson}
        value={content.lesson.id}
        onchange={({ currentTarget }) => talk.open(currentTarget.value)}
      >
        {#each course as { id }, index (id)}
          <option value={id}>{index + 1}. {words.lessons[id]!.title}</option>
        {/each}
      </select>
    {/if}
    <Clock {talk} {words} />
  </header>
  <main>
    {#key talk.deck}<Desk {talk} {words} />{/key}
  </main>
  <footer>
    <button class="button" aria-pressed={talk.blank} onclick={() => talk.toggleBlank()}>
      {teacher.blank}
    </button>
    <button class="button" aria-pressed={talk.timeline} onclick={() => (talk.timeline = !talk.timeline)}>
      {words.present.timeline}
    </button>
    <button class="button back" onclick={() => talk.back()}><Icon name="left" /> {ui.back}</button>
    <button class="button forward" onclick={() => talk.next()}>{ui.next} <Icon name="right" /></button>
  </footer>
</div>

<style>
  .teacher {
    --atl-font-size: 16px;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em 0.8em;
    padding: 0.6em 1.2em;
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }

  header > :global(:last-child),
  .back {
    margin-left: auto;
  }

  select {
    max-width: 100%;
  }

  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
    align-content: start;
    gap: 1em;
    padding: 1em 1.2em;
    overflow: auto;
  }

  footer .button {
    padding-block: 0.7em;
  }

  footer .forward {
    min-width: 11em;
    font-weight: 650;
  }

  footer :is(.forward, [aria-pressed='true']),
  footer :is(.forward, [aria-pressed='true']):hover {
    background: var(--ink);
    color: var(--card);
  }
</style>
