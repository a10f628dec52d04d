<script lang="ts">
  import { eventsOf } from '../../../model/events.ts';
  import { textOf } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import { useBench } from '../use-bench.ts';
  import { layOutMap, MAP, scheduleTo, type Graph } from './map-layout.ts';

  const { graph }: { graph: Graph } = $props();
  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.search);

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
  <div>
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
          <circle class="target" r="6" />
          <circle r={ending ? 6.5 : 2} />
          {#if ending}<path
              class="sign"
              d={ending === 'pass' ? 'M-3 0l2 2.5 4-5' : 'M-2.5-2.5l5 5m0-5l-5 5'}
            />{/if}
        </g>
      {/each}
    </svg>
  </div>
  <figcaption>
    {#each Object.entries(words.mapLegend) as [kind, text] (kind)}
      <span><svg viewBox="0 0 10 8" aria-hidden="true"><path class={kind} d="M0 4h10" /></svg> {text}</span>
    {/each}
    <p>{words.map}</p>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  div svg {
    display: block;
    width: 100%;
    max-width: 30em;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1;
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
    stroke-width: 1.5;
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
    stroke-dasharray: 2.5 2;
  }

  .here {
    stroke: var(--ink);
    stroke-width: 5;
    opacity: 0.3;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.7em;
    color: var(--muted);
    font-size: var(--small);
  }

  figcaption svg {
    width: 1.1em;
  }
</style>
