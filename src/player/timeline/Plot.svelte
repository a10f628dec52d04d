<!-- The session's run up to the playhead, which a drag or a tap moves. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { draw } from './drawing/draw.ts';
  import { moveAt } from './layout/axis.ts';
  import { castOf } from './layout/cast.ts';
  import { ghostsOf } from './layout/ghosts.ts';
  import type { Room } from './layout/lanes.ts';
  import { outlineOf, planOf, type Plan } from './layout/plan.ts';

  import { morphing, playhead } from './motion.svelte.ts';
  import Surface from './Surface.svelte';
  import { View } from './view.svelte.ts';

  interface Props {
    room: Room;
    /** Sets the run against model time. */
    retime?: (plan: Plan) => Plan;
    onseek: (move: number) => void;
    /** A mouse has moved the playhead, and the keys should go on from there. */
    ongrab: () => void;
  }

  const { room, retime, onseek, ongrab }: Props = $props();
  const session = useSession();
  const { run, cursor, contrast } = $derived(session);
  const isAsking = $derived(session.predicting || session.choice !== undefined);
  let element: HTMLElement | undefined = $state();
  let pressedAt: number | undefined;
  let dragged = false;

  const cast = $derived(castOf(run, session.content));
  const outline = $derived(outlineOf(run));
  const inColumns = $derived(planOf(run, cast, room, outline));
  const ghosts = $derived(contrast ? ghostsOf(run, contrast, cast) : []);
  const plan = $derived.by((): Plan => {
    if (retime) return retime(inColumns);
    const all = inColumns.shapes;
    // Either would give a question's answer away.
    return {
      ...inColumns,
      shapes: isAsking ? all.filter(({ kind }) => kind !== 'belief') : [...all, ...ghosts],
    };
  });

  const head = $derived.by(playhead(session));
  const view = new View(() => {
    const { lanes, axis } = plan;
    return {
      left: lanes.left,
      right: lanes.right,
      length: axis.width,
      focus: axis.reach(undefined, head),
      margin: 0.15,
    };
  });
  const target = $derived(draw(plan, { head, zoom: view.zoom, playhead: true, trail: session.traced?.hops }));
  const timed = $derived(retime !== undefined);
  const drawing = $derived.by(
    morphing(
      () => target,
      () => [run, timed],
    ),
  );

  /** A slide deck may have scaled the player. */
  function pointOf({ clientX, clientY }: MouseEvent) {
    const { left, top, width } = element!.getBoundingClientRect();
    return { x: ((clientX - left) * room.width) / width, y: ((clientY - top) * room.width) / width };
  }

  const seekTo = (event: MouseEvent) =>
    onseek(moveAt(plan.axis, (pointOf(event).x - view.zoom.x) / view.zoom.k));

  function onpointerdown(event: PointerEvent): void {
    // On a long run a mouse pans the lanes, and drags the playhead by the strip over them.
    const pans = view.isLong && event.pointerType !== 'touch' && pointOf(event).y > plan.lanes.top;
    pressedAt = event.isPrimary && event.button === 0 && !pans ? event.clientX : undefined;
  }

  function onpointermove(event: PointerEvent): void {
    if (pressedAt === undefined || event.buttons === 0) return;
    if (!dragged && Math.abs(event.clientX - pressedAt) < 5) return;
    dragged = true;
    element!.setPointerCapture(event.pointerId);
    seekTo(event);
  }

  function release(event: PointerEvent): void {
    [pressedAt, dragged] = [undefined, false];
    if (event.pointerType === 'mouse') ongrab();
  }
</script>

<div
  bind:this={element}
  class={['plot', { long: view.isLong }]}
  role="presentation"
  {onpointerdown}
  {onpointermove}
  onpointerup={release}
  onpointercancel={release}
  onclick={(event) => event.defaultPrevented || pointOf(event).x < drawing.left || seekTo(event)}
>
  <Surface {drawing} name={cast.words.name} {cast} narrator={session.narrator} {cursor} {onseek} />
</div>
{#if view.isLong && element}
  <Lazy load={() => import('./Zoomer.svelte')}>
    {#snippet children(Zoomer)}<Zoomer {view} element={element!} top={plan.lanes.top} />{/snippet}
  </Lazy>
{/if}

<style>
  .plot {
    cursor: ew-resize;
    touch-action: pan-y;
  }

  .long {
    cursor: grab;
  }
</style>
