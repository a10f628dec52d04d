<!-- An SVG that stands alone. It needs no browser: svelte/server renders it too. -->
<script lang="ts">
  import Chart from '../../player/timeline/Chart.svelte';
  import { CARD } from '../../player/timeline/drawing/drawing.ts';
  import { byDay } from './palette.ts';
  import type { Picture } from './picture.ts';

  const { picture }: { picture: Picture } = $props();
  const { width, height, language, title, headings, offset, drawing, legend } = $derived(picture);
  const FONT =
    "Inter, 'Segoe UI', 'Helvetica Neue', Arial, Roboto, 'DejaVu Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  {width}
  {height}
  viewBox="0 0 {width} {height}"
  role="img"
  lang={language}
  font-family={FONT}
>
  <title>{title}</title>
  <rect {width} {height} fill={byDay(CARD)} />
  {#each headings as { text, size, y, colour } (y)}
    <text x={1.6 * offset[0]} {y} font-size={size} font-weight="500" fill={byDay(colour)}>{text}</text>
  {/each}
  <g transform="translate({offset.join(' ')})"><Chart {drawing} paint={byDay} /></g>
  <g transform="translate({offset[0]} {offset[1] + drawing.height})">
    <Chart drawing={legend} paint={byDay} />
  </g>
</svg>
