<!-- One run of one lesson, on one screen. A host makes the session, and remounts the player to give it another. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { titleOf } from '../lesson/text.ts';
  import Appendix from './appendix/Appendix.svelte';
  import { autoplay } from './autoplay.svelte.ts';
  import { provideFocus, provideHost, provideSession, type Host } from './context.ts';
  import { Focus } from './focus.ts';
  import { arrangementOf, holdsBoth } from './frame.ts';
  import Guide from './guide/Guide.svelte';
  import Settings from './guide/Settings.svelte';
  import { handleKey } from './keys.ts';
  import Icon from './parts/Icon.svelte';
  import Lazy from './parts/Lazy.svelte';
  import Ruler from './parts/Ruler.svelte';
  import Scene from './scene/Scene.svelte';
  import type { Session } from './session.svelte.ts';
  import './theme.css';

  interface Props extends Host {
    session: Session;
    /** A few words over the title, and a link for the foot of the guide. */
    eyebrow?: string;
    foot?: Snippet;
  }

  const props: Props = $props();
  const session = untrack(() => props.session);
  provideSession(session);
  provideHost({ beyond: () => props.beyond?.() });
  autoplay(session);
  const focus = new Focus();
  provideFocus(focus);

  let em = $state(14);
  let width = $state(0);
  let height = $state(0);
  /** What the switch between two views has asked for. */
  const asked = $state({ timeline: false, stage: false });
  /** Most readers of a host's page only scroll past, so a guest fetches its timeline once it is approached. */
  let approached = $state(false);

  const { language } = $derived(session.content);
  const { compact, guest } = $derived(session.layout);
  const arrangement = $derived(
    arrangementOf(session.layout, width / em, Object.keys(session.run.model.members).length),
  );
  const { stacked, phone, hasScene } = $derived(arrangement);
  /** What the head and the guide usually take, where they lie over and under the stage. */
  const reserved = $derived(stacked ? arrangement.height - arrangement.stage : 0);
  const { bench } = $derived(session.lab);
  /** Nothing has been played, so the timeline gives its room to the steps of a fix. On a phone, so does the scene. */
  const editing = $derived(hasScene && bench?.repair === 'editing');
  const editorAlone = $derived(editing && phone && !asked.stage);
  const takesTurns = $derived(
    editing
      ? phone
      : hasScene && session.shows('timeline') && !holdsBoth(arrangement, height / em - reserved),
  );
  const wantsTimeline = $derived(asked.timeline && !editing);
  const hasTool = $derived(session.lab.tool !== undefined && session.shows('what-if'));

  /** For a host that leads the learner to the player, such as from a link in an article. */
  export function enter(scroll?: ScrollLogicalPosition): void {
    focus.moveTo('player', scroll);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !session.lab.tool)
      return handleKey(session, event);
    event.stopPropagation();
    // An open menu takes the key first.
    if ((event.currentTarget as Element).querySelector(':popover-open')) return;
    focus.moveTo('what-if');
    session.lab.close();
  }
</script>

{#snippet viewSwitch()}
  {const view = $derived(editing ? 'stage' : 'timeline')}
  <button
    class="square"
    aria-label={editing ? session.ui.scene.team : session.ui.guide.timeline}
    aria-pressed={asked[view]}
    onclick={() => (asked[view] = !asked[view])}
  >
    <Icon name={editorAlone || wantsTimeline ? 'team' : editing ? 'pen' : 'lanes'} />
  </button>
{/snippet}

<div
  class={['atl', 'player', { compact, guest }]}
  lang={language}
  tabindex="-1"
  {@attach (root) => on(root, 'keydown', onkeydown)}
  {@attach focus.target('player')}
  {@attach focus.keep}
  {@attach (root) => on(root, 'pointerenter', () => (approached = true))}
  {@attach (root) => on(root, 'focusin', () => (approached = true))}
>
  <Ruler onmeasure={(pixels: number) => (em = pixels)} />
  <div
    class={[
      'frame',
      { stacked, phone, hasTool, bare: arrangement.stage === 0 },
      { repairing: bench?.repair, editing, editorAlone },
      { steering: bench?.steering, concluded: session.concluded && !hasTool },
    ]}
    style:--own-height="{arrangement.height}em"
    style:--guide="{arrangement.guide}em"
    bind:offsetWidth={width}
    bind:clientHeight={height}
  >
    <div class="head">
      {#if session.shows('title')}
        {#if props.eyebrow && !stacked}<p class="eyebrow">{props.eyebrow}</p>{/if}
        <h1 aria-level={guest ? 2 : undefined}>{titleOf(session.content)}</h1>
      {/if}
      {#if !hasTool && (session.shows('scenario') || session.shows('params'))}<Settings tight={phone} />{/if}
    </div>
    <Guide {stacked} viewSwitch={takesTurns ? viewSwitch : undefined} foot={props.foot} />
    <div class="stage">
      {#if hasScene && !editorAlone && !(takesTurns && wantsTimeline)}<Scene />{/if}
      {#if session.shows('timeline') && !editing && !(takesTurns && !wantsTimeline)}
        {const alone = $derived(takesTurns || !hasScene)}
        {const early = $derived(!alone && !hasTool && session.cursor === 0 && session.beat)}
        <div class={['time', { alone, early }]} style:height="{arrangement.timeline}em">
          {#if bench?.pair}
            {const runs = $derived(bench.pair)}
            <Lazy load={() => import('./timeline/Pair.svelte')}>
              {#snippet children(Pair)}<Pair {runs} />{/snippet}
            </Lazy>
          {:else if approached || !early || !guest}
            <Lazy load={() => import('./timeline/Timeline.svelte')} />
          {/if}
        </div>
      {/if}
    </div>
  </div>
  <Appendix />
</div>

<style>
  .player {
    position: relative;
    outline: none;
  }

  .compact {
    font-size: var(--atl-font-size, 12.5px);
  }

  /* A host that has a whole screen to give sets --frame-height. */
  .frame {
    display: grid;
    grid-template: 'head stage' auto 'guide stage' minmax(0, 1fr) / 25em minmax(0, 1fr);
    height: var(--frame-height, var(--own-height));
    overflow: clip;
    border: solid var(--line);
    border-width: var(--frame-border, 1px);
    border-radius: var(--frame-radius, var(--radius));
    background: var(--card);
  }

  /* The column keeps this width while a failing order is shown, so that no step moves from under the pointer. */
  .repairing {
    grid-template-columns: clamp(25em, 42%, 42em) minmax(0, 1fr);
  }

  .head {
    display: grid;
    grid-area: head;
    padding: 1.1em 1.5em 0.3em;
  }

  .repairing:not(.stacked) .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    padding-top: 0.8em;
  }

  .repairing:not(.stacked) > :global(.guide) {
    gap: 0.5em;
    padding-block: 0.7em 0.2em;
  }

  .head:not(:has(*)) {
    padding: 0;
  }

  h1 {
    font-size: 1.4em;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  h1:not(:last-child) {
    margin-bottom: 0.5em;
  }

  .frame > :global(.guide) {
    grid-area: guide;
  }

  .stage {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--page);
  }

  .time {
    flex: none;
    border-top: 1px solid var(--line);
    background: var(--card);
    transition: opacity var(--glide);
  }

  .alone {
    flex: 1;
    border: 0;
  }

  /* There is no past to show yet, but its room is kept. */
  .early {
    opacity: 0;
  }

  .early:hover,
  .early:focus-within {
    opacity: 1;
  }

  .stacked {
    display: flex;
    flex-direction: column;
  }

  .stacked .head:has(*) {
    padding: 0.55em 1em 0.45em;
  }

  .stacked h1 {
    margin-bottom: 0.35em;
    padding-right: var(--title-clearance, 0);
    font-size: 1.14em;
  }

  .stacked .stage {
    flex: 1 1 0;
    border: 0;
  }

  .stacked .head:has(*) ~ .stage {
    border-top: 1px solid var(--line);
  }

  /* Where the player is taller than the window, the words and the buttons stay in view. */
  .stacked > :global(.guide) {
    position: sticky;
    z-index: 1;
    bottom: 0;
    flex: none;
    order: 1;
    box-shadow: 0 -1px var(--line);
    min-height: var(--guide);
    max-height: calc(var(--guide) + 6em);
  }

  .stacked.hasTool > :global(.guide) {
    height: calc(var(--guide) + 5em);
  }

  /* The moves are on the stage, which needs the room. */
  .stacked.steering > :global(.guide) {
    height: calc(var(--guide) + 1em);
  }

  .stacked.editing:not(.phone) > :global(.guide) {
    height: max(var(--guide) + 5em, 100% - 33em);
    max-height: none;
  }

  /* On a small screen the ending has the room to itself, and so have the steps of a fix. */
  .stacked:is(.concluded, .editorAlone) .stage {
    display: none;
  }

  .stacked:is(.concluded, .editorAlone) > :global(.guide) {
    position: static;
    flex: 1;
    max-height: none;
  }

  .stacked.bare > .stage {
    display: none;
  }

  .stacked.bare > :global(.guide) {
    flex: 1;
    max-height: none;
  }
</style>
