<!-- A few beats of a run, small enough to stand between two paragraphs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Figure } from '../lesson/types.ts';
  import { findMove } from '../run/moments.ts';
  import { lastMove } from '../run/run.ts';
  import type { Content } from './content.ts';
  import { provideSession } from './context.ts';
  import Told from './guide/Told.svelte';
  import Icon from './parts/Icon.svelte';
  import Scene from './scene/Scene.svelte';
  import { Session } from './session.svelte.ts';
  import './theme.css';

  const props: { content: Content; figure: Figure; label: string } = $props();
  const {
    scenario,
    set,
    from = 'start',
    to = 'end',
    members,
    panels = ['team'],
  } = untrack(() => props.figure);
  const session = new Session(
    untrack(() => props.content),
    { scenario, set, at: from },
  );
  session.arrange({ pieces: panels, compact: false, guest: true, members });
  provideSession(session);

  const MOST_SPACERS = 40;

  const first = session.cursor;
  const last = findMove(session.run, to) ?? lastMove(session.run);
  const stops = session.stops.filter((stop) => stop >= first && stop <= last);
  const isOver = $derived(session.cursor >= last);
  const { ui } = $derived(session);
  const height = (panels.includes('team') ? 15.5 : 0) + (panels.some((panel) => panel !== 'team') ? 14 : 0);

  function forward(): void {
    if (isOver) session.seek(first);
    // A figure asks nothing, so it passes a decision as well.
    else if (session.next() && session.prompt) session.next();
  }
</script>

<figure class="atl" aria-label={props.label}>
  <div class="stage" style:height="{height}em"><Scene /></div>
  <div class="under">
    <div class="captions">
      <p role="status"><Told of={session.script.body} /></p>
      <!-- The longest caption sets the height, so that the article never shifts. -->
      {#each stops.slice(0, MOST_SPACERS) as stop (stop)}<p class="spacer" aria-hidden="true">
          <Told of={session.narrator.caption(stop)} />
        </p>{/each}
    </div>
    {#if stops.length > 1}
      <button
        class="button"
        aria-label={ui.back}
        aria-disabled={session.cursor <= first}
        onclick={() => session.cursor > first && session.back()}
      >
        <Icon name="left" />
      </button>
      <button class="button main" onclick={forward}>{isOver ? ui.guide.again : ui.next}</button>
    {/if}
  </div>
</figure>

<style>
  figure {
    margin: 1.4em 0;
    border-radius: calc(var(--radius) * 1.4);
    background: var(--page);
  }

  .stage {
    display: flex;
  }

  .under {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.5em;
    padding: 0 1.2em 1em;
  }

  .captions {
    --paragraphs: inline;
    display: grid;
    flex: 1 1 20em;
    font-size: 1.05em;
  }

  .under .captions p {
    grid-area: 1 / 1;
    align-self: center;
    margin: 0;
  }

  .spacer {
    visibility: hidden;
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
    .button {
      display: none;
    }
  }
</style>
