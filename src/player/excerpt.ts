// The stretch of a run that a figure shows, and the way through it.
import type { Session } from './session.svelte.ts';

export class Excerpt {
  readonly session: Session;
  readonly first: number;
  readonly last: number;
  /** Where it may stand, with both ends. */
  readonly stops: number[];

  constructor(session: Session, first: number, last: number) {
    this.session = session;
    this.first = first;
    this.last = last;
    this.stops = [...new Set([first, ...session.stops.filter((stop) => stop > first && stop < last), last])];
  }

  get isOver(): boolean {
    return this.session.cursor >= this.last;
  }

  /** Goes as near to the move as the excerpt reaches. */
  seek(move: number): void {
    this.session.seek(Math.max(this.first, Math.min(move, this.last)));
  }

  /** Returns false at the end. */
  next(): boolean {
    const { session } = this;
    if (this.isOver) return false;
    // A figure asks nothing, so it passes a decision as well.
    if (session.next() && session.prompt) session.next();
    if (session.cursor > this.last) session.seek(this.last);
    return true;
  }

  /** Returns false at the start. */
  back(): boolean {
    const stop = this.stops.findLast((move) => move < this.session.cursor);
    if (stop !== undefined) this.seek(stop);
    return stop !== undefined;
  }
}
