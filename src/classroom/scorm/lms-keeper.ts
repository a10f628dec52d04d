// Progress in a SCORM package. It comes from the LMS alone, since a class may share one browser.
import type { Lesson } from '../../lesson/types.ts';
import type { Table } from '../../model/json.ts';
import type { Content } from '../../player/content.ts';
import type { Session } from '../../player/session.svelte.ts';
import type { Link } from '../../run/link.ts';
import type { Marks, Named } from '../progress/marks.ts';
import type { Keeper } from '../progress/progress.svelte.ts';
import { Lms } from './lms.ts';
import { packPlace, unpackPlace } from './location.ts';
import { reportOf, timespan } from './report.ts';
import { packMarks, unpackMarks } from './suspend-data.ts';

/** A commit may be a blocking request, so steps are sent together. A mark is sent at once. */
const STEP_DELAY = 3000;

export class LmsKeeper implements Keeper {
  readonly place = 'lms';
  /** Where the learner left off. */
  readonly resumeAt: Link | undefined;
  readonly isRecording: boolean;

  readonly #lms = new Lms();
  readonly #lessons: Lesson[];
  readonly #unreadable: Table<string>;
  #marks: Marks;
  #location = this.#lms.get('core.lesson_location');
  readonly #underWay = new Map<string | undefined, Link>();
  #onSaved: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lessons: Lesson[]) {
    const data = this.#lms.get('suspend_data');
    const { marks, isWhole } = unpackMarks(lessons, data);
    this.#lessons = lessons;
    this.#marks = marks;
    this.#unreadable = isWhole ? {} : { suspend_data: data };
    this.resumeAt = unpackPlace(lessons, this.#location);
    if (this.resumeAt) this.#underWay.set(this.resumeAt.lesson, this.resumeAt);
    // Both are optional in SCORM 1.2, so an LMS that says nothing is recording.
    this.isRecording =
      !['browse', 'review'].includes(this.#lms.get('core.lesson_mode')) &&
      this.#lms.get('core.credit') !== 'no-credit';

    // A phone may end a hidden page without another word.
    document.addEventListener('visibilitychange', () => document.hidden && this.#commit());
    addEventListener('pagehide', () => {
      this.#commit();
      this.#lms.finish();
    });
  }

  counts({ lesson }: Content): boolean {
    return this.#lessons.includes(lesson);
  }

  read() {
    return { marks: this.#marks, unreadable: this.#unreadable };
  }

  add(marks: Marks): boolean {
    this.#marks = { ...marks, ...this.#marks };
    return this.#commit();
  }

  whenSaved(listener: () => void): void {
    this.#onSaved = listener;
  }

  underWay({ id }: Named): Link | undefined {
    return this.#underWay.get(id);
  }

  follow({ link, run, journey }: Session): void {
    if (journey.isUnderWay) this.#underWay.set(run.lesson.id, link);
    this.#location = packPlace(link, run);
    this.#timer ??= setTimeout(() => this.#commit(), STEP_DELAY);
  }

  #commit(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.isRecording) return true;
    const before = { status: this.#lms.get('core.lesson_status'), score: this.#lms.get('core.score.raw') };
    const isSaved = this.#lms.commit({
      ...reportOf(this.#lessons, this.#marks, before),
      suspend_data: packMarks(this.#lessons, this.#marks),
      'core.lesson_location': this.#location,
      'core.session_time': timespan(performance.now()),
      'core.exit': 'suspend',
    });
    if (isSaved) this.#onSaved?.();
    return isSaved;
  }
}
