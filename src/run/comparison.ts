// A lesson's comparison table, with every cell computed by playing its run.
import { setUp, type Choice } from '../lesson/setup.ts';
import type { ComparisonTable, Lesson } from '../lesson/types.ts';
import { equal, mapTable, textOf, type Json, type Scalar } from '../model/json.ts';
import { observe } from './observe.ts';
import { pastOf, play, type Run } from './run.ts';

/** A row or a column: a scenario, or one option of a param. */
export type Heading = { scenario: string } | { param: string; option: Scalar };

export interface Cell {
  /** Opens this cell's run. */
  choice: Choice;
  run: Run;
  /** One for each of the table's probes. */
  values: Json[];
  isCurrent: boolean;
}

interface Comparison {
  /** Empty when the probes are the columns, and each row is one run. */
  columns: Heading[];
  rows: { heading: Heading; cells: Cell[] }[];
}

/** Where a scenario is these very settings of the same model and story, it is the one to open. */
function underItsOwnName(lesson: Lesson, choice: Choice): Choice {
  const { scenarioId, scenario, params } = setUp(lesson, choice);
  const others = Object.keys(lesson.scenarios ?? {}).filter((id) => id !== scenarioId);
  const twin = [scenarioId, ...others]
    .map((id) => setUp(lesson, { scenario: id }))
    .find(
      (other) =>
        equal(other.params, params) &&
        (['model', 'story', 'limit'] as const).every((key) => other.scenario[key] === scenario[key]),
    );
  return twin && twin.scenarioId !== scenarioId ? { scenario: twin.scenarioId, set: {} } : choice;
}

/** `chosen` holds the learner's own settings, which apply wherever the table and its scenario leave a param open. */
export function compare(table: ComparisonTable, current: Run, chosen: Choice['set'] = {}): Comparison {
  const { lesson } = current;
  const optionsOf = (param: string): Heading[] => lesson.params![param]!.map((option) => ({ param, option }));
  const columns = table.columns === undefined ? [] : optionsOf(table.columns);
  const rows =
    typeof table.rows === 'string' ? optionsOf(table.rows) : table.rows.map((scenario) => ({ scenario }));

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
    const run = play(lesson, choice);
    const isCurrent =
      current.asTold &&
      [asked.scenario, run.scenarioId].includes(current.scenarioId) &&
      equal(run.params, current.params);
    return { choice, run, values: table.show.map((probe) => observe(pastOf(run), probe)), isCurrent };
  }

  return {
    columns,
    rows: rows.map((heading) => ({
      heading,
      cells: columns.length > 0 ? columns.map((column) => cellAt(heading, column)) : [cellAt(heading)],
    })),
  };
}
