// A search's result as programs and the command line get it, with each failure told in plain text.
// This holds the words of every language, so no page imports it.
import type { SearchResult, Witness } from '../explore/result.ts';
import { textIn } from '../lesson/text.ts';
import phrases from '../locale/compiled/all/narration.js';
import words from '../locale/compiled/all/why.js';
import type { Language } from '../locale/language.ts';
import { plain } from '../locale/sentence.ts';
import { mapTable } from '../model/json.ts';
import { replay } from '../run/frames.ts';
import type { Run } from '../run/run.ts';
import { Labels } from './labels.ts';
import { tellExample } from './verdict.ts';

export class Explainer {
  readonly #model: Run['model'];
  readonly language: Language;
  readonly labels: Labels;

  constructor({ lesson, model }: Pick<Run, 'lesson' | 'model'>, language: Language) {
    this.#model = model;
    this.language = language;
    this.labels = new Labels(model, textIn(lesson, language), phrases[language]);
  }

  why(schedule: readonly string[]): string[] {
    const run = { model: this.#model, frames: replay(this.#model, schedule) };
    return tellExample(run, this.labels, words[this.language]).map(({ text }) => plain(text));
  }

  /** Puts `why` beside each schedule but that of `pass`. */
  explained({ outcomes, broken, loop, failedChecks, ...rest }: SearchResult) {
    const told = ({ schedule }: Witness) => ({ schedule, why: this.why(schedule) });
    const { pass, ...failures } = outcomes;
    return {
      ...rest,
      outcomes: { ...(pass && { pass }), ...mapTable(failures, told) },
      broken: mapTable(broken, told),
      ...(loop && { loop: told(loop) }),
      ...(failedChecks && { failedChecks: mapTable(failedChecks, told) }),
    };
  }
}
