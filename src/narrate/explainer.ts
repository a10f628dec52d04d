// A search's result as programs and the command line get it, with each failure told in plain text.
// This holds the words of every language, so no page imports it.
import type { SearchResult, Witness } from '../explore/result.ts';
import { textIn } from '../lesson/text.ts';
import phrases from '../locale/compiled/all/narration.js';
import steps from '../locale/compiled/all/steps.js';
import why from '../locale/compiled/all/why.js';
import type { Language } from '../locale/language.ts';
import { plain } from '../locale/sentence.ts';
import { mapTable } from '../model/json.ts';
import type { Focus } from '../run/failure/failure.ts';
import { replay } from '../run/frames.ts';
import type { Run } from '../run/run.ts';
import { Labels } from './labels.ts';
import { tellWhy } from './why.ts';

export class Explainer {
  readonly #model: Run['model'];
  readonly language: Language;
  readonly labels: Labels;

  constructor({ lesson, model }: Pick<Run, 'lesson' | 'model'>, language: Language) {
    this.#model = model;
    this.language = language;
    this.labels = new Labels(model, textIn(lesson, language), phrases[language]);
  }

  why(schedule: readonly string[], focus?: Focus): string[] {
    const run = { model: this.#model, frames: replay(this.#model, schedule) };
    const words = { ...why[this.language], steps: steps[this.language] };
    return tellWhy(run, this.labels, words, focus).map(({ text }) => plain(text));
  }

  /** Puts `why` beside each schedule but that of `pass`. */
  explained({ outcomes, broken, loop, failedChecks, ...rest }: SearchResult) {
    const told = ({ schedule }: Witness, focus?: Focus) => ({ schedule, why: this.why(schedule, focus) });
    const { pass, ...failures } = outcomes;
    return {
      ...rest,
      outcomes: { ...(pass && { pass }), ...mapTable(failures, (witness) => told(witness)) },
      broken: mapTable(broken, (witness, rule) => told(witness, { rule })),
      ...(loop && { loop: told(loop) }),
      ...(failedChecks && {
        failedChecks: mapTable(failedChecks, (witness, check) => told(witness, { check })),
      }),
    };
  }
}
