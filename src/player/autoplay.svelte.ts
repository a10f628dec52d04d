import { plain } from '../locale/sentence.ts';
import type { Session } from './session.svelte.ts';

/** Milliseconds that a stop lasts at normal speed: a moment to look, and time to read its caption. */
function dwell({ narrator, cursor, content }: Session): number {
  const perCharacter = content.language === 'en' ? 28 : 75;
  return 900 + Math.min(plain(narrator.caption(cursor)).length * perCharacter, 6000);
}

/** Advances a playing session. Call it while a component starts: it ends with that component. */
export function autoplay(session: Session): void {
  let underWay = false;
  $effect(() => {
    const starting = !underWay;
    underWay = session.playing;
    if (session.atEnd) session.playing = false;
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
