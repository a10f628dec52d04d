<!-- One run of one lesson. A host makes the session, and remounts the player to give it another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { stepsOf } from '../model/mentions.ts';
  import { autoplay } from './autoplay.svelte.ts';
  import { provideFocus, provideSession } from './context.ts';
  import Dock from './dock/Dock.svelte';
  import { Focus } from './focus.ts';
  import { followAction, revealLab } from './follow-action.ts';
  import { handleKey } from './keys.ts';
  import Lazy from './parts/Lazy.svelte';
  import type { Session } from './session.svelte.ts';
  import Settings from './Settings.svelte';
  import { gatedTasks } from './stage/inventory.ts';
  import Stage from './stage/Stage.svelte';
  import './theme.css';
  import Timeline from './timeline/Timeline.svelte';
  import Transcript from './Transcript.svelte';

  const props: { session: Session } = $props();
  const session = untrack(() => props.session);
  provideSession(session);
  autoplay(session);

  const { lesson, text, language } = $derived(session.content);
  const { model } = $derived(session.run);
  const { compact, guest } = $derived(session.layout);
  const focus = new Focus();
  provideFocus(focus);
  let element: HTMLElement;

  /** For a host that leads the learner to the player, such as from a link in an article. */
  export function enter(scroll?: ScrollLogicalPosition): void {
    focus.moveTo('player', scroll);
  }

  /** Scrolls the page to what the last step changed. Returns the function that calls it off. */
  export function showAction(): () => void {
    return followAction(element, session.run.frames.slice(session.since + 1, session.cursor + 1));
  }

  /** Scrolls the page to the open tool. Returns the function that calls it off. */
  export function showTool(): () => void {
    return revealLab(element);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !session.lab.tool)
      return handleKey(session, event);
    event.stopPropagation();
    focus.moveTo('what-if');
    session.lab.close();
  }
</script>

<div
  bind:this={element}
  class={['atl', 'player', { compact, guest }]}
  lang={language}
  tabindex="-1"
  {@attach (root) => on(root, 'keydown', onkeydown)}
  {@attach focus.target('player')}
>
  {#if session.shows('title') || session.shows('scenario') || session.shows('params')}
    <div class="head">
      {#if session.shows('title')}<h1 aria-level={guest ? 2 : undefined}>
          {text.title ?? lesson.title}
        </h1>{/if}
      <Settings />
    </div>
  {/if}
  <Stage />
  <Dock onrecap={guest ? undefined : () => focus.moveTo('recap', 'nearest')} />
  {#if session.lab.tool && session.shows('what-if')}
    <Lazy load={() => import('./lab/Lab.svelte')} />
  {/if}
  {#if session.shows('timeline') && stepsOf(model).some((step) => step.takes)}
    <Lazy load={() => import('./measures/TimeAxis.svelte')} />
  {/if}
  {#if session.shows('timeline')}<Timeline />{/if}
  {#if session.atEnd && session.shows('recap')}<div
      class="recap"
      {@attach focus.target('recap')}
      tabindex="-1"
    >
      <Lazy load={() => import('./recap/Recap.svelte')} />
    </div>{/if}
  {#if lesson.tables && session.shows('tables')}
    <Lazy load={() => import('./measures/Tables.svelte')} />
  {/if}
  {#if session.shows('transcript') && gatedTasks(model).length > 0}
    <Lazy load={() => import('./gates/AuditTrail.svelte')} />
  {/if}
  {#if session.shows('transcript')}<Transcript />{/if}
</div>

<style>
  .player {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    --narrowest-card: 17em;
    --dock-top: 0;
    --dock-bottom: 0;
  }

  /* The top of a host's page may have a bar of its own. */
  .guest {
    --dock-top: auto;
    --narrowest-card: 13.5em;
  }

  .compact {
    --dock-bottom: auto;
    --most-room: 9em;
    --gap: 0.45em;
    font-size: var(--atl-font-size, 12.5px);
  }

  [tabindex='-1'] {
    outline: none;
  }

  /* Room for the dock, which sticks to the top of the screen. */
  .recap {
    scroll-margin-top: 12em;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 1.5em;
  }

  h1 {
    font-size: 1.5em;
    letter-spacing: -0.01em;
  }
</style>
