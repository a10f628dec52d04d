// Information on the move: which token flies from where to where when an event happens.
import type { Event } from '../../model/events.ts';
import type { IconName } from '../parts/icons.ts';

interface Flight {
  /** Both ends are `data-anchor` names on the stage. */
  from: string;
  to: string;
  icon: IconName;
  member: string;
}

export function flightsOf(event: Event): Flight[] {
  const { member } = event;
  const context = `context:${member}`;
  const fly = (from: string, to: string, icon: IconName, owner = member) => ({
    from,
    to,
    icon,
    member: owner,
  });
  switch (event.type) {
    case 'sent':
      return [fly(context, `mailbox:${event.to}`, 'mail')];
    case 'delivered':
      return [fly(`mailbox:${member}`, context, 'mail', event.message.from)];
    case 'read':
      return Object.values(event.files).map((file) => fly(`file:${file}`, context, 'file'));
    case 'wrote':
      return Object.keys(event.files)
        .slice(0, 1)
        .map((file) => fly(context, `file:${file}`, 'pen'));
    case 'claimed':
      return Object.keys(event.brief).length > 0 ? [fly(`task:${event.task}`, context, 'file')] : [];
    case 'inspected':
      return [fly(`task:${event.task}`, context, 'file')];
    case 'checked':
      return [fly(context, `check:${event.name}`, 'eye')];
    default:
      return [];
  }
}

/** The most recent few are enough to lead the eye. */
export const MOST_FLIGHTS = 4;
const DURATION = 650;

/** Flies a token over the stage. The stage already shows the result, so nothing waits for this. */
export function launch(token: HTMLElement, { from, to }: Flight, order: number, speed: number): () => void {
  const stage = token.parentElement!;
  const origin = stage.getBoundingClientRect();
  // A host may scale the page, as a slide deck does, and `translate` counts unscaled pixels.
  const scale = origin.width / stage.offsetWidth || 1;
  const [start, end] = [from, to].map((anchor) => {
    const box = stage.querySelector(`[data-anchor="${CSS.escape(anchor)}"]`)?.getBoundingClientRect();
    return (
      box &&
      `${(box.left - origin.left) / scale + Math.min(box.width / scale / 2, 60)}px ${(box.top - origin.top) / scale + Math.min(box.height / scale / 2, 14)}px`
    );
  });
  if (!start || !end) return () => {};
  const animation = token.animate(
    [
      { translate: start, opacity: 0, scale: 0.6 },
      { translate: start, opacity: 1, scale: 1, offset: 0.12, easing: 'ease-in-out' },
      { translate: end, opacity: 1, scale: 1, offset: 0.85 },
      { translate: end, opacity: 0, scale: 0.6 },
    ],
    { duration: DURATION / speed, delay: (order * DURATION * 0.8) / speed },
  );
  return () => animation.cancel();
}

/** Draws the eye to each row, task and preview that has just changed. */
export function highlight(stage: HTMLElement): () => void {
  const rings = Array.from(stage.querySelectorAll('.fresh'), (part) =>
    part.animate({ boxShadow: 'inset 0 0 0 2px', offset: 0.4 }, { duration: 1100, easing: 'ease-out' }),
  );
  return () => rings.forEach((ring) => ring.cancel());
}
