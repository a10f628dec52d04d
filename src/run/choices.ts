// A choice in a story: each of its ways is a scenario or a setting, and the open run is one of them.
import type { Choice } from '../lesson/setup.ts';
import type { Fork, Way } from '../lesson/types.ts';
import { textOf } from '../model/json.ts';
import type { Run, RunInput } from './run.ts';

export interface PlacedFork extends Fork {
  at: number;
  /** The way that this run takes. */
  taken: Way;
}

function takes({ scenarioId, params }: Run, { scenario = scenarioId, set = {} }: Way): boolean {
  const isSet = ([param, option]: [string, Run['params'][string]]) =>
    textOf(params[param] ?? null) === textOf(option);
  return scenario === scenarioId && Object.entries(set).every(isSet);
}

/** A scenario that is none of a choice's ways passes it over, and so does a run that the learner has steered. */
export function forksOf(run: Run): PlacedFork[] {
  return (run.asTold ? run.beats : []).flatMap(({ beat: { choice }, at }) => {
    const taken = choice?.options.find((way) => takes(run, way));
    return choice && taken ? { ...choice, at, taken } : [];
  });
}

/** Where a way leads from this run. The learner's own settings go along, wherever the scenario leaves them open. */
export function destinationOf({ lesson, scenarioId }: Run, { set = {} }: RunInput, way: Choice): Choice {
  const id = way.scenario ?? scenarioId;
  const scenario = id === undefined ? undefined : lesson.scenarios?.[id];
  const shown = scenario?.controls ?? lesson.controls;
  const isOpen = (param: string) => !(param in (scenario?.set ?? {})) && (shown?.includes(param) ?? true);
  const kept = Object.entries(set).filter(([param]) => way.scenario === undefined || isOpen(param));
  return { scenario: id, set: { ...Object.fromEntries(kept), ...way.set } };
}
