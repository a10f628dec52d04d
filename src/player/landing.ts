// Where the learner lands when another scenario or setting takes the place of the open run.
import { findMove, openingOf, stopsOf } from '../run/moments.ts';
import { chooseSaying } from '../run/observe.ts';
import { partingOf } from '../run/parting.ts';
import { lastMove, pastOf, type Run } from '../run/run.ts';

interface Departure {
  run: Run;
  cursor: number;
  place: string;
}

export interface Landing {
  move: number;
  /** The runs part just after `move`, so the next stop is the first that shows a difference. */
  goesOn: boolean;
}

const sayingsOf = (run: Run) =>
  run.beats.map(({ beat: { id, say = id }, at }) => chooseSaying(pastOf(run, at), say));

/** A caption of its own is news, even where two runs still look alike. */
function firstNewsIn(run: Run, before: Run): number {
  const heard = sayingsOf(before);
  const index = before.asTold ? sayingsOf(run).findIndex((saying) => !heard.includes(saying)) : -1;
  return run.beats[index]?.at ?? Infinity;
}

/** `isNew` says that the learner has not seen how `run` ends, so that landing far on would give it away. */
export function landingIn(run: Run, from: Departure, isNew: boolean): Landing {
  const { opens } = run.scenario;
  const sameScenario = run.scenarioId === from.run.scenarioId;
  if (opens !== undefined && !sameScenario) return { move: openingOf(run), goesOn: false };

  const parting = Math.min(partingOf(run, from.run), sameScenario ? Infinity : firstNewsIn(run, from.run));
  const hadEnded = from.cursor === lastMove(from.run);
  if (from.cursor < parting) return { move: from.cursor, goesOn: hadEnded };

  const kept = hadEnded ? lastMove(run) : (findMove(run, from.place) ?? 0);
  const asked = new Set(sameScenario ? from.run.beats.map(({ beat }) => beat.id) : []);
  const passesQuestion = run.beats.some(
    ({ beat, at }) => beat.ask && at >= parting && at <= kept && !asked.has(beat.id),
  );
  if (kept >= parting && !(isNew && (passesQuestion || !sameScenario))) return { move: kept, goesOn: false };
  return { move: stopsOf(run).findLast((stop) => stop < parting) ?? 0, goesOn: parting > 0 };
}
