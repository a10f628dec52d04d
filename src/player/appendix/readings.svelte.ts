// A comparison table's cells. Each is a whole run, so they are played in slices, and only their words are kept.
import type { Choice } from '../../lesson/setup.ts';
import type { ComparisonTable } from '../../lesson/types.ts';
import type { Sentence } from '../../locale/sentence.ts';
import { Narrator } from '../../narrate/narrator.ts';
import { cellsOf, reading, type Cell } from '../../run/comparison.ts';
import type { Run } from '../../run/run.ts';
import type { Work } from '../../run/work.ts';
import type { Content } from '../content.ts';
import { inSlices } from '../slices.ts';

export interface ReadCell extends Cell {
  /** One for each of the table's probes. */
  answers: { words: Sentence; passes: boolean }[];
}

export class Readings {
  /** Row by row. A cell stays until its successor is ready, so that its button keeps the focus. */
  cells: ReadCell[] = $state.raw([]);
  /** How many of them are up to date. */
  fresh = $state(0);

  readonly #table: ComparisonTable;
  readonly #content: Content;
  /** By choice. Choosing a cell changes the open run, but rarely what the cells hold. */
  readonly #answers: Record<string, ReadCell['answers']> = {};

  constructor(table: ComparisonTable, content: Content) {
    this.#table = table;
    this.#content = content;
  }

  /** Returns the function that stops the work. */
  read(current: Run, chosen: Choice['set']): () => void {
    const stop = new AbortController();
    this.fresh = 0;
    inSlices(this.#reading(current, chosen), stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) throw error;
    });
    return () => stop.abort();
  }

  *#reading(current: Run, chosen: Choice['set']): Work<void> {
    for (const cell of cellsOf(this.#table, current, chosen)) {
      const key = JSON.stringify(cell.choice);
      const answers = (this.#answers[key] ??= yield* this.#answering(cell.choice));
      this.cells = this.cells.toSpliced(this.fresh++, 1, { ...cell, answers });
      yield;
    }
  }

  *#answering(choice: Choice): Work<ReadCell['answers']> {
    const { lesson, text, phrases } = this.#content;
    const { show } = this.#table;
    const { run, values } = yield* reading(lesson, choice, show);
    const narrator = new Narrator(run, text, phrases);
    return values.map((value, index) => ({
      words: narrator.answer(show[index]!, value),
      passes: value === 'pass',
    }));
  }
}
