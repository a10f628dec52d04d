// A lesson's main path as questions on paper, where the eye can run ahead. So the sheet tells a run only up to its
// first prediction, and never what an earlier run has told or held back.
import { mainPathOf } from '../../../lesson/main-path.ts';
import { plain, type Sentence } from '../../../locale/sentence.ts';
import { Labels } from '../../../narrate/labels.ts';
import type { Content } from '../../../player/content.ts';
import { playing, type Run } from '../../../run/run.ts';
import type { Work } from '../../../run/work.ts';
import { beliefsAt, startOf, type Beliefs, type Holding } from './moment.ts';
import { endingQuestion, transcriptOf } from './transcript.ts';
import type { Choice, Line, Prediction, Told, Wording } from './transcript.ts';

export type Question = { number: number } & (
  | (Prediction & {
      /** The number of an earlier question in the same words, which had another answer in its own run. */
      repeats?: number;
    })
  | (Omit<Choice, 'outcomes'> & { outcomes: Sentence[] })
);

/** Says which way of a choice the questions after it assume. */
interface Assumption {
  kind: 'assumption';
  number: number;
  way: Sentence;
}

export type Item = Told | Assumption | Question;

export interface Part {
  title?: string;
  /** What is known at the start, unless an earlier part has said just that. */
  start: Holding[];
  items: Item[];
}

/** The last part, as its last prediction leaves it. Learners fill in who believes what, or else draw the run. */
export interface Exercise {
  number: number;
  run: Run;
  at: number;
  grids: Beliefs[];
}

export interface Worksheet {
  parts: Part[];
  exercise: Exercise;
}

/** No further part is begun after this many questions. */
const MOST_QUESTIONS = 20;

export const isQuestion = (item: Item): item is Question =>
  item.kind === 'prediction' || item.kind === 'choice';

const wordsOf = ({ text, options }: Pick<Choice, 'text' | 'options'>) =>
  [text, ...options].map(plain).join('\n');

class Draft {
  readonly parts: Part[] = [];
  readonly questions: Question[] = [];
  readonly #heard = new Set<string>();
  /** For the number of each choice, the way that was last assumed. */
  readonly #assumed = new Map<number, number>();

  /** The question on the sheet that this one would only say again. */
  #twinOf(line: Prediction | Choice): Question | undefined {
    const answerTo = (asked: Question | typeof line) => (asked.kind === 'choice' ? '' : plain(asked.answer));
    return this.questions.find(
      (asked) => wordsOf(asked) === wordsOf(line) && answerTo(asked) === answerTo(line),
    );
  }

  #isNews(text: string): boolean {
    return !this.#heard.has(text) && Boolean(this.#heard.add(text));
  }

  *#ask(line: Prediction | Choice): Work<Question> {
    const number = this.questions.length + 1;
    const repeats = this.questions.find((asked) => wordsOf(asked) === wordsOf(line))?.number;
    const question: Question =
      line.kind === 'choice'
        ? { ...line, number, outcomes: yield* line.outcomes() }
        : { ...line, number, repeats };
    this.questions.push(question);
    return question;
  }

  /** Adds a run that has something new to ask, and says whether it had. */
  *add(title: string | undefined, start: Holding[], lines: Line[]): Work<boolean> {
    const last = lines.findLastIndex((line) => line.kind !== 'told' && !this.#twinOf(line));
    if (last < 0) return false;
    const items: Item[] = [];
    let isHeldBack = false;
    for (const [index, line] of lines.entries()) {
      if (line.kind === 'told') {
        if (this.#isNews(plain(line.text)) && !isHeldBack && index < last) items.push(line);
        continue;
      }
      const twin = this.#twinOf(line);
      const question = twin ?? (yield* this.#ask(line));
      if (!twin) items.push(question);
      if (line.kind === 'prediction') {
        isHeldBack ||= !twin;
        continue;
      }
      this.#heard.add(plain(line.replaces));
      if (index < last && this.#assumed.get(question.number) !== line.taken) {
        this.#assumed.set(question.number, line.taken);
        items.push({ kind: 'assumption', number: question.number, way: line.options[line.taken]! });
      }
    }
    this.parts.push({ title, start: this.#isNews(JSON.stringify(start)) ? start : [], items });
    return true;
  }
}

/** `howItEnds` is asked of a lesson that has no question of its own. */
export function* worksheetOf(content: Wording & Pick<Content, 'lesson'>, howItEnds: string): Work<Worksheet> {
  const { lesson, text, phrases } = content;
  const labelsOf = ({ model }: Run) => new Labels(model, text, phrases);
  const draft = new Draft();
  const add = (run: Run, lines: Line[]) => {
    const labels = labelsOf(run);
    return draft.add(run.scenarioId && labels.scenario(run.scenarioId), startOf(run, labels), lines);
  };

  const scenarios = new Set(mainPathOf(lesson).filter((stop) => typeof stop !== 'object'));
  let last: Run | undefined;
  for (const scenario of scenarios) {
    if (draft.questions.length >= MOST_QUESTIONS) break;
    const run = yield* playing(lesson, { scenario });
    if (yield* add(run, yield* transcriptOf(run, content))) last = run;
  }
  if (!last) {
    last = yield* playing(lesson, { scenario: [...scenarios][0] });
    yield* add(last, endingQuestion(last, content, [howItEnds]));
  }

  const { number, at } = draft.questions.at(-1)!;
  const grids = beliefsAt(last, at, labelsOf(last));
  return { parts: draft.parts, exercise: { number: number + 1, run: last, at, grids } };
}
