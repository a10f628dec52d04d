// What a learner must go through to finish a lesson.
import { mainPathOf } from '../../lesson/main-path.ts';
import { setUp } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { findMove } from '../../run/moments.ts';
import { lastMove, play } from '../../run/run.ts';

export interface Requirements {
  /** Undefined stands for the one run of a lesson without scenarios. */
  scenarios: (string | undefined)[];
  challenges: string[];
}

const known = new WeakMap<Lesson, Requirements>();

export function requirementsOf(lesson: Lesson): Requirements {
  if (!known.has(lesson)) {
    const path = mainPathOf(lesson);
    const scenarios = path.filter((stop) => typeof stop !== 'object');
    const challenges = path.flatMap((stop) => (typeof stop === 'object' ? stop.challenge : []));
    // The first always counts, or a lesson could be finished by being opened.
    const toPlay = scenarios.filter((scenario, index) => index === 0 || !opensAtItsEnd(lesson, scenario));
    known.set(lesson, { scenarios: toPlay, challenges });
  }
  return known.get(lesson)!;
}

function opensAtItsEnd(lesson: Lesson, scenario: string | undefined): boolean {
  const { opens } = setUp(lesson, { scenario }).scenario;
  if (opens === undefined) return false;
  const run = play(lesson, { scenario });
  return findMove(run, opens) === lastMove(run);
}
