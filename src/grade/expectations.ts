// Replays what a lesson declares about itself.
import type { ProblemAtPath } from '../lesson/problem.ts';
import { resolve } from '../lesson/resolve.ts';
import { setUp } from '../lesson/setup.ts';
import type { Expectation, Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import type { Problem } from '../model/problem.ts';
import { requireMove } from '../run/moments.ts';
import { mismatches, observe } from '../run/observe.ts';
import { pastOf, play } from '../run/run.ts';
import { explore } from '../explore/search.ts';

export function unmetExpectations(lesson: Lesson): ProblemAtPath[] {
  return (lesson.expect ?? []).flatMap((expectation, index) =>
    unmet(lesson, expectation).map(({ path, problem }) => ({
      path: ['expect', index, ...path],
      problem: expectation.title
        ? { code: 'expectation.titled', title: expectation.title, cause: problem }
        : problem,
    })),
  );
}

function unmet(lesson: Lesson, expectation: Expectation): ProblemAtPath[] {
  try {
    return [...unmetInRun(lesson, expectation), ...unmetInSearch(lesson, expectation)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ path: [], problem: error.problem }];
  }
}

function unmetInRun(
  lesson: Lesson,
  { scenario, set, schedule, at = 'end', that }: Expectation,
): ProblemAtPath[] {
  if (!that) return [];
  const run = play(lesson, { scenario, set, moves: schedule, exact: schedule !== undefined });
  const past = pastOf(run, requireMove(run, at));
  return mismatches(past, that).map((probe) => ({
    path: ['that', probe],
    problem: {
      code: 'expectation.mismatch',
      probe,
      wanted: JSON.stringify(that[probe]),
      found: JSON.stringify(observe(past, probe)),
    },
  }));
}

function unmetInSearch(lesson: Lesson, { scenario, set, reaches, faults }: Expectation): ProblemAtPath[] {
  if (!reaches) return [];
  const { outcomes, cut } = explore(resolve(lesson, setUp(lesson, { scenario, set })), { faults });
  const atReaches = (problem: Problem): ProblemAtPath => ({ path: ['reaches'], problem });
  if (cut) return [atReaches({ code: 'expectation.cut', limit: cut })];

  const missing = reaches.filter((ending) => !outcomes[ending]);
  const extra = Object.entries(outcomes).filter(([ending]) => !reaches.some((wanted) => wanted === ending));
  return [
    ...missing.map((ending) => atReaches({ code: 'expectation.unreached', ending })),
    ...extra.map(([ending, { schedule }]) =>
      atReaches({ code: 'expectation.reached', ending, schedule: schedule.join() }),
    ),
  ];
}
