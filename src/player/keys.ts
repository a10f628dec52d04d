import { lastMove } from '../run/run.ts';
import type { Session } from './session.svelte.ts';

/** An action that returns false had nothing to do, and leaves its key to the page: a slide deck moves on. */
const ACTIONS: Record<string, (session: Session) => unknown> = {
  ArrowRight: (session) => (session.layout.guest ? session.next() : session.advance()),
  ArrowLeft: (session) => session.back(),
  Home: (session) => session.seek(0),
  End: (session) => session.seek(lastMove(session.run)),
  ' ': (session) => session.togglePlay(),
};

const FIELDS = 'select, textarea, input:not([type=range], [type=radio], [type=checkbox])';

/** Whether the focused control has a use of its own for this key. */
function belongsTo(target: Element, key: string): boolean {
  if (target.matches('input[type=range]')) return key !== ' ';
  const typing = target.closest('input, select, textarea, [contenteditable], dialog') !== null;
  return typing || (key === ' ' && target.closest('button, summary') !== null);
}

/** Handles the player's keys, and stops an event only if it did. */
export function handleKey(session: Session, event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A letter typed in a field must not set off one of the host page's shortcuts.
  if (key.length === 1 && target instanceof Element && target.matches(FIELDS)) return event.stopPropagation();
  if (!Object.hasOwn(ACTIONS, key)) return;
  // The host page must not act on a key that one of our controls is about to use.
  if (target instanceof Element && belongsTo(target, key)) return event.stopPropagation();
  if (!session.shows('playback')) return;
  if (key !== ' ') session.pause();
  if (ACTIONS[key]!(session) === false) return;
  event.stopPropagation();
  event.preventDefault();
}
