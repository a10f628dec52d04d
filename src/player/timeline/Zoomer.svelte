<!-- Zoom and pan, loaded only for a run that does not fit. A plain wheel and one finger stay the page's. -->
<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
  import { on } from 'svelte/events';
  import { useSession } from '../context.ts';
  import type { View } from './view.svelte.ts';

  /** A drag that starts above `top` is left to the playhead. */
  const { view, element, top = 0 }: { view: View; element: HTMLElement; top?: number } = $props();
  const session = useSession();
  const words = $derived(session.content.timeline);
  const STEP = 1.6;

  function isOurs(event: WheelEvent | MouseEvent | TouchEvent): boolean {
    // eslint-disable-next-line compat/scripts -- Only Safari on a desktop lacks these, and it sends no touches.
    if ('touches' in event) return event.touches.length > 1;
    if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
    return event.type === 'mousedown' && event.button === 0 && event.offsetY > top;
  }

  const behaviour = zoom<HTMLElement, unknown>()
    .filter(isOurs)
    .clickDistance(4)
    .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-0.4, Math.min(0.4, deltaY / 50)))
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) view.move(transform);
    });

  function pan(event: WheelEvent): void {
    if (event.ctrlKey || Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.preventDefault();
    view.move({ ...view.zoom, x: view.zoom.x - event.deltaX });
  }

  $effect(() => {
    const selection = select(element).call(behaviour);
    const stop = on(element, 'wheel', pan, { passive: false });
    return () => {
      stop();
      selection.on('.zoom', null);
    };
  });

  // The view also moves by itself, and the next gesture must start from there.
  $effect(() => {
    const [{ k, x }, known] = [view.zoom, zoomTransform(element)];
    behaviour.scaleExtent(view.scales);
    if (k !== known.k || x !== known.x)
      behaviour.transform(select(element), zoomIdentity.translate(x, 0).scale(k));
  });

  const { left, right, length } = $derived(view.extent);
  const whole = $derived(view.zoom.k * length);
</script>

<div class="range" style:left="{left}px" style:width="{right - left}px">
  <i style:left="{(100 * (left - view.zoom.x)) / whole}%" style:width="{(100 * (right - left)) / whole}%"></i>
</div>
<div class="buttons">
  <button
    aria-label={words.zoomIn}
    aria-disabled={view.zoom.k >= view.scales[1]}
    onclick={() => view.scaleBy(STEP)}
  >
    +
  </button>
  <button
    aria-label={words.zoomOut}
    aria-disabled={view.zoom.k <= view.scales[0]}
    onclick={() => view.scaleBy(1 / STEP)}
  >
    −
  </button>
</div>

<style>
  .range,
  i,
  .buttons {
    position: absolute;
    bottom: 0;
  }

  i {
    min-width: 1em;
    height: 3px;
    border-radius: 2px;
    background: var(--rule);
  }

  .buttons {
    right: 0;
    top: 0;
    display: grid;
    align-content: center;
    gap: 0.3em;
    padding-right: 0.2em;
  }

  button {
    width: 1.75em;
    height: 1.75em;
    border: 1px solid var(--rule);
    border-radius: 0.45em;
    background: var(--card);
    line-height: 1;
  }

  @media (pointer: coarse) {
    button {
      width: 32px;
      height: 36px;
    }
  }
</style>
