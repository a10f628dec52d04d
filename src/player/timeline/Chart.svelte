<!-- The one renderer: for the player, Compare, model time, paper and saved pictures.
     It says everything in attributes, since a saved picture has no style sheet. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Drawing, Part } from './drawing/drawing.ts';
  import type { Shape } from './layout/shapes.ts';

  interface Props {
    drawing: Drawing;
    /** Turns a colour of the theme into what is written in the SVG. */
    paint?: (colour: string) => string;
    /** Makes the shapes buttons, of which one is a tab stop. */
    controls?: { nameOf: (shape: Shape) => string; tabStop?: string };
  }

  const { drawing, paint = (colour) => colour, controls }: Props = $props();
  const { left, width, height, type } = $derived(drawing);
</script>

{#snippet paths(parts: Part[])}
  {#each parts as part, index (index)}
    <path
      d={part.d}
      fill={part.fill && paint(part.fill)}
      stroke={part.stroke && paint(part.stroke)}
      stroke-width={part.width}
      stroke-dasharray={part.dash}
      opacity={part.opacity}
      transform={part.transform}
    />
  {/each}
{/snippet}

<g fill="none" stroke-linecap="round" stroke-linejoin="round">
  <svg x={left} width={width - left} {height} viewBox="{left} 0 {width - left} {height}" role="presentation">
    {#each drawing.figures as { key, parts, opacity, target } (key)}
      {#if controls && target}
        <g
          {opacity}
          role="button"
          tabindex={key === controls.tabStop ? 0 : -1}
          aria-label={controls.nameOf(target.shape)}
          data-shape={key}
        >
          {@render paths(parts)}
        </g>
      {:else}
        <g {opacity} data-figure={controls && key}>{@render paths(parts)}</g>
      {/if}
    {/each}
  </svg>
  {#each drawing.badges as { key, parts, opacity } (key)}<g {opacity}>{@render paths(parts)}</g>{/each}
</g>
<g font-size={type} font-weight="500" pointer-events="none" aria-hidden={controls && true}>
  {#each drawing.labels as { key, text, x, y, anchor, colour, opacity } (key)}
    <text
      x={x.toFixed(1)}
      y={(y + 0.35 * type).toFixed(1)}
      text-anchor={anchor}
      fill={paint(colour)}
      {opacity}
    >
      {text}
    </text>
  {/each}
</g>
