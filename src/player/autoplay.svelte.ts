import { plain } from '../locale/sentence.ts';
import type { Session } from './session.svelte.ts';

/** Milliseconds that a stop lasts at normal speed: a moment to look, and time to read its caption. */
function dwell({ narrator, cursor }: Session): number {
  // An ideograph says about as much as three letters.
  const letters = plain(narrator.caption(cursor)).replace(/\p{Ideographic}/gu, '...').length;
  return 900 + Math.min(letters * 28, 6000);
}

/** Advances a playing session. Call it while a component starts: it ends with that component. */
export function autoplay(session: Session): void {
  let underWay = false;
  $effect(() => {
    const starting = !underWay;
    underWay = session.playing;
    if (session.atEnd || (session.choice && session.layout.holds && !starting)) session.pause();
    if (!session.playing || session.suspended) return undefined;
    const delay = dwell(session) / session.speed;
    // The caption on screen has been read by the time Play is pressed, so the first step comes soon.
    const timer = setTimeout(
      () => session.next({ predict: session.layout.holds === true }),
      starting ? 300 : delay,
    );
    return () => clearTimeout(timer);
  });
}
