// What a clicker steps through: the lesson's stops, and then its recap as a slide of its own.
import type { Layout, Piece } from '../../player/layout.ts';
import type { Session } from '../../player/session.svelte.ts';

const ALWAYS: Piece[] = ['title', 'scenario', 'params', 'playback', 'predictions', 'what-if'];
const STAGE: Piece[] = ['team', 'board', 'files', 'checks'];

export class Slides {
  readonly #session: Session;
  #pastTheEnd = $state(false);
  /** Shows the timeline in place of the stage: both at once would make the type too small. */
  timeline = $state(false);
  blank = $state(false);

  constructor(session: Session) {
    this.#session = session;
  }

  get #onRecap(): boolean {
    return this.#pastTheEnd && this.#session.atEnd;
  }

  get layout(): Layout {
    const middle: Piece[] = this.#onRecap ? ['recap', 'tables'] : this.timeline ? ['timeline'] : STAGE;
    return { pieces: [...ALWAYS, ...middle], compact: false, guest: true, holds: true };
  }

  next(): void {
    this.#session.pause();
    this.#pastTheEnd = !this.#session.next();
  }

  back(): void {
    this.#session.pause();
    if (!this.#onRecap) this.#session.back();
    this.#pastTheEnd = false;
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
