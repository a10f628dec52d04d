// What one learner has done, wherever it is kept.
import type { Table } from '../../model/json.ts';
import type { Content } from '../../player/content.ts';
import type { Session } from '../../player/session.svelte.ts';
import type { Marks } from './marks.ts';

/** Where progress is kept. Nothing here throws. */
export interface Keeper {
  place: 'browser' | 'lms';
  counts(content: Content): boolean;
  /** `unreadable` holds, by name, the text of whatever is there but is damaged or of another version. */
  read(): { marks: Marks; unreadable: Table<string> };
  /** Returns whether the marks are now safe. */
  add(marks: Marks): boolean;
  /** Absent where the record is not the learner's to change. */
  clear?: () => void;
  /** Told of each step, by which it may remember the place. */
  follow?(session: Session): void;
}

export class Progress {
  readonly keeper: Keeper;
  #kept: ReturnType<Keeper['read']>;
  /** Lasts as long as the page, and is offered to the keeper again with each new mark. */
  #unsaved: Marks = $state.raw({});

  readonly marks: Marks = $derived.by(() => ({ ...this.#unsaved, ...this.#kept.marks }));
  readonly unreadable = $derived.by(() => this.#kept.unreadable);
  readonly isSaved = $derived(Object.keys(this.#unsaved).length === 0);

  constructor(keeper: Keeper) {
    this.keeper = keeper;
    this.#kept = $state.raw(keeper.read());
  }

  /** Catches up with other tabs. */
  refresh(): void {
    this.#kept = this.keeper.read();
  }

  /** A mark that is already made stands, so the first answer counts. Returns how many were new. */
  add(marks: Marks): number {
    this.refresh();
    const fresh = Object.entries(marks).filter(([name]) => !(name in this.marks));
    const waiting = { ...this.#unsaved, ...Object.fromEntries(fresh) };
    if (Object.keys(waiting).length > 0) this.#unsaved = this.keeper.add(waiting) ? {} : waiting;
    this.refresh();
    return fresh.length;
  }

  reset(): void {
    this.keeper.clear?.();
    this.#unsaved = {};
    this.refresh();
  }
}
