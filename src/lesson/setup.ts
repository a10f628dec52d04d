// Choosing a scenario and an option for every param.
import { requireName, unknownName } from '../model/input-error.ts';
import { mapTable, own, textOf, type Scalar, type Table } from '../model/json.ts';
import type { Beat, Lesson, Only, Scenario, SceneLook } from './types.ts';

/** What a user asks for. All that is left out takes its default. */
export interface Choice {
  scenario?: string;
  /** Options are matched by their text. */
  set?: Table<Scalar>;
}

export interface Setup {
  scenarioId: string | undefined;
  scenario: Scenario;
  params: Table<Scalar>;
}

export function setUp(lesson: Lesson, choice: Choice = {}): Setup {
  const ids = Object.keys(lesson.scenarios ?? {});
  const scenarioId = choice.scenario === undefined ? ids[0] : requireName('scenario', choice.scenario, ids);
  const scenario = (scenarioId !== undefined && lesson.scenarios?.[scenarioId]) || {};

  const options = lesson.params ?? {};
  const params = mapTable(options, ([first = null]) => first);
  for (const [param, wanted] of Object.entries({ ...scenario.set, ...choice.set })) {
    const list = options[requireName('param', param, Object.keys(options))]!;
    const option = list.find((candidate) => textOf(candidate) === textOf(wanted));
    if (option === undefined) throw unknownName('option', textOf(wanted), list.map(textOf));
    params[param] = option;
  }
  return { scenarioId, scenario, params };
}

/** A scenario with a model of its own does not inherit the lesson's story. */
export function storyOf(lesson: Lesson, scenario: Scenario): Beat[] {
  return scenario.story ?? (scenario.model ? undefined : lesson.story) ?? [];
}

/** A scenario's own keys take the place of the lesson's. */
export function lookOf({ lesson, scenario }: { lesson: Lesson; scenario: Scenario }): SceneLook {
  return { ...lesson.scene, ...scenario.scene };
}

/** Whether something marked `only` exists under these params. */
export function applies(only: Only | undefined, params: Table<Scalar>): boolean {
  return Object.entries(only ?? {}).every(([param, wanted]) =>
    [wanted].flat().some((option) => textOf(option) === textOf(own(params, param) ?? null)),
  );
}

export function scenariosOnPath({ path = [] }: Lesson): string[] {
  return path.filter((stop) => typeof stop === 'string');
}
