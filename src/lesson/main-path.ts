// The parts of a lesson that every learner and every class goes through.
import { idsOf, offeredChallenges, offeredScenarios } from './offered.ts';
import { setUp } from './setup.ts';
import type { Lesson } from './types.ts';

/** A scenario, a challenge, or undefined for the one run of a lesson without scenarios. */
export type PathStop = string | undefined | { challenge: string };

/** If the lesson declares none: each scenario that is not extra, followed by the challenges that are set in it. */
export function mainPathOf(lesson: Lesson): PathStop[] {
  if (lesson.path?.length) return lesson.path;
  const offered = offeredScenarios(lesson);
  const main = idsOf(offered.filter(([, { extra }]) => !extra));
  return (main.length > 0 ? main : [offered[0]?.[0]]).flatMap((id) => [
    id,
    ...offeredChallenges(lesson)
      .filter(([, { scenario }]) => setUp(lesson, { scenario }).scenarioId === id)
      .map(([challenge]) => ({ challenge })),
  ]);
}
