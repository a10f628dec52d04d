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

/** Whether a run has these settings, whatever its others are. */
export function hasSettings({ params }: Pick<Run, 'params'>, settings: Choice['set'] = {}): boolean {
  return Object.entries(settings).every(
    ([param, option]) => textOf(params[param] ?? null) === textOf(option),
  );
}

/** A link may override what a scenario sets, and the run is then no longer that scenario's way. */
function takes(run: Run, way: Way): boolean {
  if (way.scenario !== undefined && way.scenario !== run.scenarioId) return false;
  return hasSettings(run, { ...(way.scenario === undefined ? {} : run.scenario.set), ...way.set });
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
