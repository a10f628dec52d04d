<script lang="ts">
  import { eventsOf } from '../../model/events.ts';
  import { textOf } from '../../model/json.ts';
  import { useSession } from '../context.ts';
  import { scrollable } from '../parts/scrollable.ts';
  import { layOutMap, MAP, scheduleTo, type Graph } from './map-layout.ts';

  const { graph }: { graph: Graph } = $props();
  const session = useSession();
  const words = $derived(session.ui.lab);

  // The search spells out each decision, also one that the run left to its default.
  const played = $derived(
    session.run.frames.slice(1, session.cursor + 1).map(({ entry = '', events }) => {
      const [chose] = eventsOf(events, 'chose');
      return chose ? `${chose.member}:choose:${textOf(chose.option)}` : entry;
    }),
  );
  const { nodes, edges } = $derived(layOutMap(graph, played));
</script>

<figure>
  <div {@attach scrollable}>
    <!-- Pointing at a state is a shortcut: the buttons above and Take control reach the same runs by keyboard. -->
    <svg viewBox="0 0 {MAP.width} {MAP.height}" aria-hidden="true">
      {#each edges.filter(({ taken }) => taken) as { path }, index (index)}<path
          class="here"
          d={path}
        />{/each}
      {#each edges as { path, prospect }, index (index)}<path class={prospect} d={path} />{/each}
      {#each nodes as { at: [x, y], prospect, ending }, node (node)}
        <g
          class={prospect}
          transform="translate({x} {y})"
          role="presentation"
          onclick={() => session.follow(scheduleTo(graph, node))}
        >
          <circle class="target" r="9" />
          <circle r={ending ? 9 : 3.5} />
          {#if ending}<path
              class="sign"
              d={ending === 'pass' ? 'M-4 0l3 3 5-6' : 'M-3.5-3.5l7 7m0-7l-7 7'}
            />{/if}
        </g>
      {/each}
    </svg>
  </div>
  <figcaption>
    {#each Object.entries(words.mapLegend) as [kind, text] (kind)}
      <span><svg viewBox="0 0 24 8" aria-hidden="true"><path class={kind} d="M0 4h24" /></svg> {text}</span>
    {/each}
    <p>{words.map}</p>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  div {
    overflow-x: auto;
  }

  div svg {
    display: block;
    width: 100%;
    min-width: 44em;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  g {
    fill: currentColor;
    cursor: pointer;
  }

  .target {
    opacity: 0;
  }

  g:hover .target {
    opacity: 0.3;
  }

  .sign {
    stroke: var(--card);
    stroke-width: 2;
  }

  .open {
    color: var(--rule);
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  path.bad {
    stroke-dasharray: 4 3;
  }

  .here {
    stroke: light-dark(#ffd23f, #8a6d0e);
    stroke-width: 8;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1.2em;
    color: var(--muted);
    font-size: 0.86em;
  }

  figcaption svg {
    width: 1.8em;
  }
</style>
