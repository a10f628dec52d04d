<!-- A few beats of a run, small enough to stand between two paragraphs. A host remounts it to give it another excerpt. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { provideSession } from './context.ts';
  import type { Excerpt } from './excerpt.ts';
  import { figureStage } from './frame.ts';
  import Told from './guide/Told.svelte';
  import Icon from './parts/Icon.svelte';
  import { scrollable } from './parts/scrollable.ts';
  import Scene from './scene/Scene.svelte';
  import './theme.css';

  interface Props {
    excerpt: Excerpt;
    label: string;
    /** In em. Without it, the scene and the longest caption set the height. */
    height?: number;
  }

  const props: Props = $props();
  const excerpt = untrack(() => props.excerpt);
  const { session, first, stops } = excerpt;
  provideSession(session);

  const MOST_SPACERS = 40;
  /** A scene that wants more height than this gets smaller type in a box. */
  const DENSE = 20;
  const stage = figureStage(session.layout);
  const { ui } = $derived(session);

  function press(act: () => unknown): unknown {
    session.pause();
    return act();
  }

  const KEYS = new Map([
    ['ArrowRight', () => excerpt.next()],
    ['ArrowLeft', () => excerpt.back()],
  ]);

  /** A key that has nothing to do is left to the page. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const act = KEYS.get(event.key);
    if (!act || !press(act)) return;
    event.stopPropagation();
    event.preventDefault();
  }
</script>

<figure
  class={['atl', { boxed: props.height }]}
  aria-label={props.label}
  lang={session.content.language}
  tabindex="-1"
  style:height={props.height && `${props.height}em`}
  {@attach (root) => on(root, 'keydown', onkeydown)}
>
  <div class={['stage', { dense: stage > DENSE }]} style:--height="{stage}em"><Scene /></div>
  <div class="under">
    <div class="captions" {@attach scrollable}>
      <p role="status"><Told of={session.script.body} /></p>
      <!-- The longest caption sets the height, so that nothing shifts. -->
      {#each stops.slice(0, MOST_SPACERS) as stop (stop)}<p class="spacer" aria-hidden="true">
          <Told of={session.narrator.caption(stop)} />
        </p>{/each}
    </div>
    {#if stops.length > 1}
      <div class="buttons">
        <button
          class="button"
          aria-label={ui.back}
          aria-disabled={session.cursor <= first}
          onclick={() => press(() => excerpt.back())}
        >
          <Icon name="left" />
        </button>
        <button class="button main" onclick={() => press(() => excerpt.next() || excerpt.seek(first))}>
          {excerpt.isOver ? ui.guide.again : ui.next}
        </button>
      </div>
    {/if}
  </div>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    justify-content: center;
    margin: 0;
    border-radius: calc(var(--radius) * 1.4);
    background: var(--page);
  }

  .stage {
    display: flex;
    height: var(--height);
    min-height: 0;
  }

  .boxed .stage {
    flex-grow: 1;
    max-height: calc(var(--height) * 1.25);
  }

  .boxed .dense {
    font-size: 0.89em;
  }

  .under {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.5em;
    padding: 0 1.2em 1em;
  }

  .captions {
    --paragraphs: inline;
    display: grid;
    flex: 1 1 24em;
    font-size: 1.05em;
  }

  /* In a box of a given height, the scene gives way to six lines and no more. */
  .boxed .captions {
    max-height: 8.2em;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .boxed .under {
    padding-top: 0.2em;
  }

  .under .captions p {
    grid-area: 1 / 1;
    align-self: center;
    margin: 0;
  }

  .spacer {
    visibility: hidden;
  }

  .buttons {
    display: flex;
    gap: 0.5em;
  }

  .button {
    height: 2.9em;
  }

  .main,
  .main:hover {
    min-width: 7.5em;
    background: var(--ink);
    color: var(--card);
    font-weight: 600;
  }

  @media print {
    .buttons {
      display: none;
    }
  }
</style>
