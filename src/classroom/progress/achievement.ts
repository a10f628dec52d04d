// What a learner's marks amount to in one lesson. Every view and the report to an LMS read them through this.
import { offeredChallengeIds } from '../../lesson/offered.ts';
import type { Lesson } from '../../lesson/types.ts';
import { requirementsOf, type Requirements } from './requirements.ts';
import { beatIn, markOf, withReplaced, type Marks } from './marks.ts';
import { questionsOf, type Question } from './questions.ts';

export class Achievement {
  readonly #lesson: Lesson;
  readonly #marks: Marks;
  readonly #path: Requirements;

  constructor(lesson: Lesson, marks: Marks) {
    this.#lesson = lesson;
    this.#marks = marks;
    this.#path = requirementsOf(lesson);
  }

  /** The scenarios of the main path that have been played. */
  get played(): Requirements['scenarios'] {
    const lesson = this.#lesson;
    return this.#path.scenarios.filter((scenario = '') =>
      withReplaced(scenario, lesson.scenarios).some((id) => this.#marks[markOf.played(lesson, id)]),
    );
  }

  /** The challenges that have been solved, on the main path or off it. */
  get solved(): string[] {
    return offeredChallengeIds(this.#lesson).filter((id) => this.#has('challenge', id));
  }

  /** A challenge that was tried in vain has been gone through, so that nobody is kept from finishing. */
  get partsLeft(): number {
    const { scenarios, challenges } = this.#path;
    const untried = challenges.filter((id) => !this.#hasTried(id));
    return scenarios.length - this.played.length + untried.length;
  }

  /** Of all the questions answered, with those that the lesson no longer asks. `open` counts only the main path's. */
  get predictions(): { right: number; answered: number; open: number } {
    const questions = questionsOf(this.#lesson);
    const answers = [...questions, ...this.#besides(questions)].flatMap((each) => this.#answer(each) ?? []);
    const open = questions.filter((each) => each.isOnPath && this.#answer(each) === undefined);
    return { right: answers.filter(Boolean).length, answered: answers.length, open: open.length };
  }

  /** One for each question and challenge of the main path: whether it was earned, or undefined if it is unanswered. */
  get points(): (boolean | undefined)[] {
    const questions = questionsOf(this.#lesson).filter(({ isOnPath }) => isOnPath);
    return [
      ...questions.map((question) => this.#answer(question)),
      ...this.#path.challenges.map((id) => (this.#hasTried(id) ? this.#has('challenge', id) : undefined)),
    ];
  }

  /** Whether the question that this mark is for has an answer, from whichever scenario. */
  hasAnswered(name: string): boolean {
    const question = questionsOf(this.#lesson).find(({ names }) => names.includes(name));
    return this.#answer(question ?? { names: [name] }) !== undefined;
  }

  #answer({ names }: Pick<Question, 'names'>): boolean | undefined {
    return names.map((name) => this.#marks[name]).find((answer) => answer !== undefined);
  }

  /** Answers to questions that are retired, or that only a changed param brings up. Each beat counts once. */
  #besides(questions: Question[]): Pick<Question, 'names'>[] {
    const known = new Set(questions.flatMap(({ names }) => names));
    const byBeat = new Map<string, string[]>();
    for (const name of Object.keys(this.#marks).sort()) {
      const beat = beatIn(this.#lesson, name);
      if (beat !== undefined && !known.has(name)) byBeat.set(beat, [...(byBeat.get(beat) ?? []), name]);
    }
    return [...byBeat.values()].map((names) => ({ names }));
  }

  #hasTried(challenge: string): boolean {
    return this.#has('tried', challenge) || this.#has('challenge', challenge);
  }

  #has(kind: 'tried' | 'challenge', challenge: string): boolean {
    const lesson = this.#lesson;
    return withReplaced(challenge, lesson.challenges).some((id) => this.#marks[markOf[kind](lesson, id)]);
  }
}
