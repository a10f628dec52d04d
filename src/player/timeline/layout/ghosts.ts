// What the run that was left had, and this one lacks.
import { plain } from '../../../locale/sentence.ts';
import type { Run } from '../../../run/run.ts';
import { twinsOf } from '../../../run/twins.ts';
import type { Cast } from './cast.ts';
import { lettersOf, marksOf, type Shape } from './shapes.ts';

/** Runs that share fewer of their moves, or differ in more places, are different stories: a ghost would tell nothing. */
const LEAST_SHARED = 0.7;
const MOST_GHOSTS = 3;

/** Each ghost is set after the last move before it that both runs have. */
export function ghostsOf(run: Run, other: Run, cast: Cast): Shape[] {
  const twins = twinsOf(other, run);
  const shared = twins.filter((twin) => twin !== undefined).length;
  if (shared < LEAST_SHARED * Math.max(run.frames.length, other.frames.length)) return [];

  const here = (move: number) =>
    twins[move] ?? twins.findLast((twin, at) => at < move && twin !== undefined)!;
  // A message that is only sent at another moment is not missing.
  const sent = new Set(lettersOf(run).map(({ key }) => key));
  const missing = [
    ...lettersOf(other).filter(({ key }) => !sent.has(key)),
    ...marksOf(other).filter(({ from }) => twins[from] === undefined),
  ].filter((shape) => Object.hasOwn(run.model.members, shape.member));
  if (missing.length > MOST_GHOSTS) return [];

  return missing
    .filter((shape) => shape.kind === 'mark' || Object.hasOwn(run.model.members, shape.origin))
    .map((shape) => ({
      ...shape,
      key: `ghost:${shape.key}`,
      ghostOf: nameOf(other, run, cast),
      from: here(shape.from),
      to: shape.to === Infinity ? Infinity : Math.max(here(shape.from), here(shape.to)),
    }));
}

/** A run goes by the scenario or the option that sets it apart. */
function nameOf({ scenarioId, params }: Run, beside: Run, { labels, words }: Cast): string {
  if (scenarioId !== undefined && scenarioId !== beside.scenarioId) return labels.scenario(scenarioId);
  const param = Object.keys(params).find((name) => params[name] !== beside.params[name]);
  return param === undefined ? words.otherRun : plain(labels.option(param, params[param]!));
}
