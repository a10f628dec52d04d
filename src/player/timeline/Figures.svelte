<script lang="ts">
  import type { Figure } from './figures.ts';

  const { figures }: { figures: Figure[] } = $props();

  // A path outlives its last shape, and keeps its place among the others: a jump then builds and moves none.
  const used: Partial<Record<Figure['layer'], string[]>> = {};
  const coloursOf = ({ layer, paths }: Figure) =>
    (used[layer] = [...new Set([...(used[layer] ?? []), ...paths.keys()])].sort());
</script>

<svg>
  {#each figures as figure (figure.layer)}
    <g class={figure.layer} transform="scale({figure.scale})">
      {#each coloursOf(figure) as color (color)}<path d={figure.paths.get(color)} style:color />{/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    contain: layout size;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }

  .belief {
    stroke-width: 2;
  }

  .loop {
    stroke-dasharray: 4;
  }

  .queue {
    stroke-dasharray: 2 3;
    stroke-linecap: butt;
    stroke-width: 2;
  }

  .solid,
  .backing {
    fill: currentColor;
    stroke: none;
  }
</style>
