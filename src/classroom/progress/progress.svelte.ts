// What one learner has done, wherever it is kept.
import type { Lesson } from '../../lesson/types.ts';
import type { Table } from '../../model/json.ts';
import type { Content } from '../../player/content.ts';
import type { Session } from '../../player/session.svelte.ts';
import type { Link } from '../../run/link.ts';
import { Achievement } from './achievement.ts';
import type { Marks, Named } from './marks.ts';

/** Where progress is kept. Nothing here throws. */
export interface Keeper {
  place: 'browser' | 'lms';
  /** An LMS may open a lesson only to be looked at. New marks then last as long as the page. */
  isRecording: boolean;
  counts(content: Content): boolean;
  /** `unreadable` holds, by name, the text of whatever is there but is damaged or of another version. */
  read(): { marks: Marks; unreadable: Table<string> };
  /** Returns whether the marks are now safe. */
  add(marks: Marks): boolean;
  /** Absent where the record is not the learner's to change. */
  clear?: () => void;
  /** Where a keeper tries again by itself, it calls this once all the marks it was given are safe. */
  whenSaved?(listener: () => void): void;
  /** Told of each step, by which it remembers the place. */
  follow(session: Session): void;
  /** The last place in this lesson to which the learner had come from a scenario's opening. */
  underWay(lesson: Named): Link | undefined;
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
    keeper.whenSaved?.(() => (this.#unsaved = {}));
  }

  in(lesson: Lesson): Achievement {
    return new Achievement(lesson, this.marks);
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
