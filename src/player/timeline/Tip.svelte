<!-- All that a shape has to say, for which its label may have had no room. -->
<script lang="ts">
  import type { Narrator } from '../../narrate/narrator.ts';
  import Text from '../parts/Text.svelte';
  import type { Drawing } from './drawing/drawing.ts';
  import type { Cast } from './layout/cast.ts';
  import { momentOf } from './layout/shapes.ts';
  import { nameOf } from './layout/words.ts';
  import type { Target } from './roving.ts';

  interface Props {
    target: Target;
    drawing: Drawing;
    cast: Cast;
    narrator: Narrator;
    cursor: number;
  }

  const { target, drawing, cast, narrator, cursor }: Props = $props();
  const { shape, box } = $derived(target);
  const { width, height } = $derived(drawing);
  const middle = $derived((Math.max(box.left, drawing.left) + Math.min(box.right, width)) / 2);
  const above = $derived(box.top > height - box.bottom);
  const share = $derived(Math.min(1, middle / width));
</script>

<!-- Shifted by the same share of its own width, it is always over its shape and inside the chart. -->
<div
  role="tooltip"
  style:left="{100 * share}%"
  style:translate="{-100 * share}% {above ? '-100%' : '0'}"
  style:top="{above ? box.top - 6 : box.bottom + 6}px"
  style:font-size="{drawing.type}px"
>
  <b>{nameOf(shape, cast)}</b>
  {#if shape.kind !== 'belief' && shape.ghostOf === undefined}
    <p><Text of={narrator.move(momentOf(shape, cursor))} /></p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    width: max-content;
    max-width: min(32em, 100%);
    padding: 0.35em 0.7em;
    border: 1px solid var(--rule);
    border-radius: 0.55em;
    background: var(--card);
    box-shadow: 0 2px 8px #0003;
    pointer-events: none;
  }
</style>
