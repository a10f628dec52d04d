// Progress in a SCORM package. It comes from the LMS alone, since a class may share one browser.
import type { Lesson } from '../../lesson/types.ts';
import type { Table } from '../../model/json.ts';
import type { Content } from '../../player/content.ts';
import type { Session } from '../../player/session.svelte.ts';
import type { Link } from '../../run/link.ts';
import type { Marks } from '../progress/marks.ts';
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

  readonly #lms = new Lms();
  readonly #lessons: Lesson[];
  readonly #unreadable: Table<string>;
  #marks: Marks;
  #location = this.#lms.get('core.lesson_location');
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lessons: Lesson[]) {
    const data = this.#lms.get('suspend_data');
    const { marks, isWhole } = unpackMarks(lessons, data);
    this.#lessons = lessons;
    this.#marks = marks;
    this.#unreadable = isWhole ? {} : { suspend_data: data };
    this.resumeAt = unpackPlace(lessons, this.#location);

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

  follow({ link, run }: Session): void {
    this.#location = packPlace(link, run);
    this.#timer ??= setTimeout(() => this.#commit(), STEP_DELAY);
  }

  #commit(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const before = { status: this.#lms.get('core.lesson_status'), score: this.#lms.get('core.score.raw') };
    return this.#lms.commit({
      ...reportOf(this.#lessons, this.#marks, before),
      suspend_data: packMarks(this.#lessons, this.#marks),
      'core.lesson_location': this.#location,
      'core.session_time': timespan(performance.now()),
      'core.exit': 'suspend',
    });
  }
}
