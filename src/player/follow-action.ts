// Where the stage is taller than the screen, the page scrolls to what a step has just changed.
// Only a host that owns the page asks for this: a widget leaves its host's scroll alone.
import { on } from 'svelte/events';
import { prefersStillness } from './parts/motion.ts';
import { flightsOf } from './stage/flights.ts';
import type { Frame } from '../run/frames.ts';

const MARGIN = 12;

/** The anchors that a move may have changed, the most telling first. */
function anchorsOf({ events }: Frame): string[] {
  return [
    ...events.flatMap(flightsOf).map(({ to }) => to),
    ...events
      .flatMap((event) => ('task' in event ? [event.task] : 'tasks' in event ? event.tasks : []))
      .map((task) => `task:${task}`),
    ...events.map(({ member }) => `member:${member}`),
  ];
}

/** Shows as many of the cards that these moves changed as will fit, and above all the last move's. */
export function followAction(player: HTMLElement, frames: Frame[]): () => void {
  const request = requestAnimationFrame(() => {
    const dock = player.querySelector('.dock')!.getBoundingClientRect();
    // A learner who has scrolled down to the timeline or beyond is looking there on purpose.
    if (dock.bottom < innerHeight - 2 * MARGIN) return;
    let distance = 0;
    for (const anchor of frames.flatMap((frame) => anchorsOf(frame).reverse())) {
      const changed = player.querySelector(`[data-anchor="${CSS.escape(anchor)}"]`);
      const card = changed?.closest('.card')?.getBoundingClientRect();
      if (card) distance = Math.min(card.top - MARGIN, Math.max(distance, card.bottom + MARGIN - dock.top));
    }
    scrollSmoothly(distance);
  });
  return () => cancelAnimationFrame(request);
}

/** Brings a tool into view from below the screen's edge. It grows as it loads, so this lasts until the learner acts. */
export function revealLab(player: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const lab = player.querySelector('.lab.card');
    if (!lab) return;
    const dock = player.querySelector('.dock')!.getBoundingClientRect();
    const { top, bottom } = lab.getBoundingClientRect();
    scrollSmoothly(Math.max(0, Math.min(bottom + MARGIN - innerHeight, top - dock.height - MARGIN)));
  });
  const listeners = ['pointerdown', 'click', 'keydown', 'wheel'].map((type) =>
    on(window, type, stop, { capture: true, passive: true }),
  );
  function stop(): void {
    observer.disconnect();
    for (const remove of listeners) remove();
  }
  observer.observe(player);
  return stop;
}

function scrollSmoothly(top: number): void {
  if (top !== 0) scrollBy({ top, behavior: prefersStillness() ? 'instant' : 'smooth' });
}
