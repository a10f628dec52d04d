<!-- A chart whose shapes answer hover, focus and tap. They share one tab stop, and the arrow keys go between them. -->
<script lang="ts">
  import type { Narrator } from '../../narrate/narrator.ts';
  import { useSession } from '../context.ts';
  import Chart from './Chart.svelte';
  import { INK, type Box, type Drawing } from './drawing/drawing.ts';
  import { rounded } from './drawing/pen.ts';
  import type { Cast } from './layout/cast.ts';
  import { momentOf, thingsOf, type Shape } from './layout/shapes.ts';
  import { nameOf } from './layout/words.ts';
  import { neighbour, type Target } from './roving.ts';
  import Tip from './Tip.svelte';

  interface Props {
    drawing: Drawing;
    name: string;
    cast: Cast;
    narrator: Narrator;
    cursor: number;
    onseek?: (move: number) => void;
  }

  const { drawing, name, cast, narrator, cursor, onseek }: Props = $props();
  const session = useSession();
  let svg: SVGSVGElement;
  let hovered: string | undefined = $state();
  let focused: string | undefined = $state();

  const targets = $derived(drawing.figures.flatMap(({ target }) => target ?? []));
  const find = (key: string | undefined) => targets.find(({ shape }) => shape.key === key);
  const keyAt = ({ target }: Event) => (target as Element).closest<SVGElement>('[data-shape]')?.dataset.shape;
  const active = $derived(find(hovered) ?? find(focused));
  const shape = $derived(active?.shape);
  const tabStop = $derived((find(focused) ?? targets[0])?.shape.key);

  $effect(() => {
    if (!shape) return;
    session.point(thingsOf(shape, cursor));
    return () => session.point([]);
  });

  const lit = $derived.by(() => {
    const pointed = new Set(session.pointed);
    if (active || pointed.size === 0) return active ? [active] : [];
    return targets.filter((target) => thingsOf(target.shape, cursor).some((thing) => pointed.has(thing)));
  });
  const litBadges = $derived(
    drawing.badges.filter(({ key }) =>
      session.pointed.some((thing) => thing === key || thing === `member:${key}`),
    ),
  );

  const ring = ({ left, top, right, bottom }: Box) =>
    rounded(
      { left: Math.max(left - 2, drawing.left), top: top - 2, right: right + 2, bottom: bottom + 2 },
      0.65 * drawing.type,
    );

  const controls = $derived({ nameOf: (named: Shape) => nameOf(named, cast), tabStop });

  function press(target: Target | undefined, event: Event): void {
    if (!target) return;
    event.preventDefault();
    onseek?.(momentOf(target.shape, cursor));
  }

  function onkeydown(event: KeyboardEvent): void {
    const here = find(keyAt(event));
    if (!here || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = neighbour(targets, here, event.key);
    if (next) svg.querySelector<SVGElement>(`[data-shape="${CSS.escape(next.shape.key)}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') press(here, event);
    else if (event.key === 'Escape' && active) hovered = focused = undefined;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="surface">
  <svg
    bind:this={svg}
    width={drawing.width}
    height={drawing.height}
    role="toolbar"
    tabindex="-1"
    aria-label={name}
    onpointerover={(event) => (hovered = event.pointerType === 'touch' ? undefined : keyAt(event))}
    onpointerleave={() => (hovered = undefined)}
    onfocusin={(event) => (focused = keyAt(event))}
    onfocusout={() => (focused = undefined)}
    onclick={(event) => press(find(keyAt(event)), event)}
    {onkeydown}
  >
    <Chart {drawing} {controls} />
    <g class="lit" fill="none" stroke={INK} stroke-width="2">
      {#each lit as target (target.shape.key)}<path d={ring(target.box)} />{/each}
      {#each litBadges as { key, parts } (key)}<path d={parts[0]!.d} />{/each}
    </g>
  </svg>
  {#if active}<Tip target={active} {drawing} {cast} {narrator} {cursor} />{/if}
</div>

<style>
  .surface {
    position: relative;
  }

  svg {
    display: block;
    outline: none;
    -webkit-user-select: none;
    user-select: none;
  }

  /* The ring of a lit shape shows the focus. A clear stroke makes small shapes easier to hit. */
  svg :global([data-shape]) {
    outline: none;
    cursor: pointer;
  }

  svg :global([data-shape] > path:not([stroke])) {
    stroke: transparent;
    stroke-width: 0.5em;
  }

  .lit,
  svg :global([data-figure]) {
    pointer-events: none;
  }
</style>
