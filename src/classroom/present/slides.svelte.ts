// What a clicker steps through: the lesson's stops, and then its recap as a slide of its own.
import type { Layout, Piece } from '../../player/layout.ts';
import type { Session } from '../../player/session.svelte.ts';

const ALWAYS: Piece[] = ['title', 'scenario', 'params', 'playback', 'predictions', 'what-if', 'recap'];
const STAGE: Piece[] = ['team', 'board', 'files', 'checks'];

export class Slides {
  readonly #session: Session;
  /** Shows the timeline in place of the stage: both at once would make the type too small. */
  timeline = $state(false);
  blank = $state(false);

  constructor(session: Session) {
    this.#session = session;
  }

  get layout(): Layout {
    const tables: Piece[] = this.#session.concluded ? ['tables'] : [];
    const pieces = [...ALWAYS, ...(this.timeline ? (['timeline'] as const) : STAGE), ...tables];
    return { pieces, compact: false, guest: true, holds: true };
  }

  next(): void {
    this.#session.pause();
    this.#session.advance();
  }

  back(): void {
    this.#session.pause();
    this.#session.back();
  }

  /** Returns whether the key was ours. Clickers send these, whatever has the focus. */
  press(key: string): boolean {
    if (this.blank) this.blank = false;
    else if (key === 'PageDown') this.next();
    else if (key === 'PageUp') this.back();
    else if (key === '.' || key === '。') {
      this.blank = true;
      this.#session.pause();
    } else return false;
    return true;
  }
}
