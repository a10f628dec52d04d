<!-- The drawing in a timeline: its lines, then its titles, then its marks, so that no line strikes a title out.
     Words are keyed by slot, so that a jump moves them instead of building them anew. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Figures from './Figures.svelte';
  import { figuresOf, LINES } from './figures.ts';
  import type { Geometry } from './geometry.ts';
  import { beliefNote, barTitle } from './titles.ts';
  import type { Tracks } from './tracks.ts';

  /** `crowded` lanes have no room for the words of a belief. */
  const { tracks, geometry, crowded }: { tracks: Tracks; geometry: Geometry; crowded?: boolean } = $props();
  const session = useSession();
  const colour = (member: string) => session.identity(member).colour;
  const placed = $derived(geometry.place(session.predicting ? { ...tracks, beliefs: [] } : tracks));
  const figures = $derived(figuresOf(placed, geometry.em, colour));
  /** At least a task's code; and at most a line's worth, so that a long bar's title stays as it is. */
  const titleRoom = (width: number) => Math.min(Math.max(width, 1.6 * geometry.em), 24 * geometry.em);
</script>

{#each geometry.members as member (member)}<hr style:top="{geometry.y(member)}px" />{/each}

{#each placed.barriers as { batch, left } (batch)}
  <div style:left="{left}px"><span>{session.ui.barrier({ batch })}</span></div>
{/each}

<Figures figures={figures.slice(0, LINES.length)} />

{#each placed.bars as { span, left, width, top }, slot (slot)}
  <span
    class="title"
    style:color={colour(span.member)}
    style:left="{left}px"
    style:max-width="{titleRoom(width)}px"
    style:top="{top}px"
  >
    {barTitle(span, session, width / geometry.em)}
  </span>
{/each}

{#each crowded ? [] : placed.beliefs as { span, left, width, top, ended }, slot (slot)}
  <span
    class="belief"
    style:left="{left}px"
    style:max-width={ended ? `${width}px` : `calc(100% - ${left}px)`}
    style:top="{top}px"
  >
    {beliefNote(span, session)}
  </span>
{/each}

<Figures figures={figures.slice(LINES.length)} />

<style>
  hr,
  div,
  span {
    position: absolute;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  div {
    height: 100%;
    border-left: 3px double;
    color: var(--good);
  }

  span {
    overflow: hidden;
    background: var(--card);
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.15;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  div span {
    right: 0.6em;
  }

  .title {
    margin-top: -1.85em;
  }

  .belief {
    z-index: 1;
    margin-top: 0.68em;
    color: var(--warn);
    font-size: 0.75em;
    font-weight: 400;
  }
</style>
