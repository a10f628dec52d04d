// A lesson's comparison table, with every cell computed by playing its run.
import { offeredScenarioIds } from '../lesson/offered.ts';
import { setUp, type Choice } from '../lesson/setup.ts';
import type { ComparisonTable, Lesson } from '../lesson/types.ts';
import { equal, mapTable, textOf, type Json, type Scalar } from '../model/json.ts';
import { findingLoop } from './loop.ts';
import { observe } from './observe.ts';
import { pastOf, playing, type Run } from './run.ts';
import type { Work } from './work.ts';

/** A row or a column: a scenario, or one option of a param. */
export type Heading = { scenario: string } | { param: string; option: Scalar };

export interface Cell {
  /** Opens this cell's run. */
  choice: Choice;
  isCurrent: boolean;
}

/** `columns` is empty when the probes are the columns, and each row is one run. */
export function headingsOf(table: ComparisonTable, lesson: Lesson): Record<'rows' | 'columns', Heading[]> {
  const optionsOf = (param: string): Heading[] => lesson.params![param]!.map((option) => ({ param, option }));
  return {
    rows:
      typeof table.rows === 'string' ? optionsOf(table.rows) : table.rows.map((scenario) => ({ scenario })),
    columns: table.columns === undefined ? [] : optionsOf(table.columns),
  };
}

/** Where a scenario is these very settings of the same model and story, it is the one to open. */
function underItsOwnName(lesson: Lesson, choice: Choice): Choice {
  const { scenarioId, scenario, params } = setUp(lesson, choice);
  const others = offeredScenarioIds(lesson).filter((id) => id !== scenarioId);
  const twin = [scenarioId, ...others]
    .map((id) => setUp(lesson, { scenario: id }))
    .find(
      (other) =>
        equal(other.params, params) &&
        (['model', 'story', 'limit'] as const).every((key) => other.scenario[key] === scenario[key]),
    );
  return twin && twin.scenarioId !== scenarioId ? { scenario: twin.scenarioId, set: {} } : choice;
}

/**
 * The cells, row by row, each made when it is asked for.
 * `chosen` holds the learner's own settings, which apply wherever the table and its scenario leave a param open.
 */
export function* cellsOf(table: ComparisonTable, current: Run, chosen: Choice['set'] = {}): Generator<Cell> {
  const { lesson } = current;
  const { rows, columns } = headingsOf(table, lesson);

  function cellAt(...headings: Heading[]): Cell {
    const scenario = headings.find((heading) => 'scenario' in heading)?.scenario;
    const fixed = (scenario !== undefined && lesson.scenarios?.[scenario]?.set) || {};
    const open = Object.entries(chosen).filter(([param]) => !(param in fixed));
    const own = headings.flatMap((heading) =>
      'param' in heading ? [[heading.param, heading.option] as const] : [],
    );
    const asked = {
      scenario: scenario ?? current.scenarioId,
      set: mapTable(Object.fromEntries([...open, ...own]), textOf),
    };
    const choice = scenario === undefined ? underItsOwnName(lesson, asked) : asked;
    const { scenarioId, params } = setUp(lesson, choice);
    const isCurrent =
      current.asTold &&
      [asked.scenario, scenarioId].includes(current.scenarioId) &&
      equal(params, current.params);
    return { choice, isCurrent };
  }

  for (const row of rows) {
    if (columns.length === 0) yield cellAt(row);
    for (const column of columns) yield cellAt(row, column);
  }
}

/** Plays a cell's run, and reads each probe at its end. A run that was cut short in a loop has the outcome `endless`. */
export function* reading(
  lesson: Lesson,
  choice: Choice,
  probes: string[],
): Work<{ run: Run; values: Json[] }> {
  const run = yield* playing(lesson, choice);
  const values: Json[] = [];
  for (const probe of probes) {
    const value = observe(pastOf(run), probe);
    const circles = probe === 'outcome' && value === 'running' && (yield* findingLoop(run.model, run.frames));
    values.push(circles ? 'endless' : value);
    yield;
  }
  return { run, values };
}
