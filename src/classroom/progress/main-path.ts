// What a learner must go through to finish a lesson.
import { idsOf, offeredChallenges, offeredScenarios } from '../../lesson/offered.ts';
import { scenariosOnPath, setUp } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { findMove } from '../../run/moments.ts';
import { lastMove, play } from '../../run/run.ts';

export interface MainPath {
  /** Undefined stands for the one run of a lesson without scenarios. */
  scenarios: (string | undefined)[];
  challenges: string[];
}

const known = new WeakMap<Lesson, MainPath>();

export function mainPathOf(lesson: Lesson): MainPath {
  if (!known.has(lesson)) {
    const { scenarios, challenges } = lesson.path?.length ? declared(lesson) : implied(lesson);
    // The first always counts, or a lesson could be finished by being opened.
    const toPlay = scenarios.filter((scenario, index) => index === 0 || !opensAtItsEnd(lesson, scenario));
    known.set(lesson, { scenarios: toPlay, challenges });
  }
  return known.get(lesson)!;
}

function declared(lesson: Lesson): MainPath {
  const challenges = lesson.path!.flatMap((stop) => (typeof stop === 'string' ? [] : stop.challenge));
  return { scenarios: scenariosOnPath(lesson), challenges };
}

/** What the endings offer without a path: the scenarios that are not extra, and the challenges that are set in them. */
function implied(lesson: Lesson): MainPath {
  const offered = offeredScenarios(lesson);
  const main = idsOf(offered.filter(([, { extra }]) => !extra));
  const scenarios = main.length > 0 ? main : [offered[0]?.[0]];
  const challenges = offeredChallenges(lesson).filter(([, { scenario }]) =>
    scenarios.includes(setUp(lesson, { scenario }).scenarioId),
  );
  return { scenarios, challenges: idsOf(challenges) };
}

function opensAtItsEnd(lesson: Lesson, scenario: string | undefined): boolean {
  const { opens } = setUp(lesson, { scenario }).scenario;
  if (opens === undefined) return false;
  const run = play(lesson, { scenario });
  return findMove(run, opens) === lastMove(run);
}
