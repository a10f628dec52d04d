<!-- A line from each task to those that wait for it, wherever both are in view. -->
<script lang="ts">
  import { linkHorizontal } from 'd3-shape';
  import type { Spot } from '../shelf/pack.ts';
  import type { Graph } from './form.ts';

  interface Props {
    graph: Graph;
    spots: Map<string, Spot>;
    /** A column's left and right side. */
    sides: (column: number) => [number, number];
  }

  const { graph, spots, sides }: Props = $props();
  const curve = linkHorizontal();
  const port = ({ column, top, height }: Spot, side: 0 | 1): [number, number] => [
    sides(column)[side],
    top + height / 2,
  ];
</script>

<svg aria-hidden="true">
  {#each graph.edges as { from, to } (`${from} ${to}`)}
    {const [source, target] = $derived([spots.get(from), spots.get(to)])}
    {#if source && target}<path d={curve({ source: port(source, 1), target: port(target, 0) })} />{/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--rule);
    stroke-width: 0.14em;
  }
</style>
