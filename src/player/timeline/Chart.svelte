<!-- The one renderer: for the player, Compare, model time, paper and saved pictures.
     It says everything in attributes, since a saved picture has no style sheet. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import type { Drawing, Figure, Part } from './drawing/drawing.ts';

  interface Props {
    drawing: Drawing;
    /** Turns a colour of the theme into what is written in the SVG. */
    paint?: (colour: string) => string;
    /** More attributes for a figure, which make it a control. */
    control?: (figure: Figure) => SVGAttributes<SVGGElement> | undefined;
  }

  const { drawing, paint = (colour) => colour, control }: Props = $props();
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
    {#each drawing.figures as figure (figure.key)}
      <g opacity={figure.opacity} {...control?.(figure)}>{@render paths(figure.parts)}</g>
    {/each}
  </svg>
  {#each drawing.badges as { key, parts, opacity } (key)}<g {opacity}>{@render paths(parts)}</g>{/each}
</g>
<g font-size={type} font-weight="500" pointer-events="none" aria-hidden={control && true}>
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
