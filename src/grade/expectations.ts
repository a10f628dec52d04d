// Replays what a lesson declares about itself.
import type { Expectation, Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import { requireMove } from '../run/moments.ts';
import { mismatches, observe } from '../run/observe.ts';
import { pastOf, play } from '../run/run.ts';
import { unmetInSearch } from './expected-search.ts';
import type { Flaw } from './flaw.ts';

/** Among them are warnings, of expectations that are met but prove less than they seem to. */
export function unmetExpectations(lesson: Lesson): Flaw[] {
  return (lesson.expect ?? []).flatMap((_, index) => unmetExpectation(lesson, index));
}

export function unmetExpectation(lesson: Lesson, index: number): Flaw[] {
  const expectation = lesson.expect![index]!;
  return unmet(lesson, expectation).map(({ path, problem, ...rest }) => ({
    ...rest,
    path: ['expect', index, ...path],
    problem: expectation.title
      ? { code: 'expectation.titled', title: expectation.title, cause: problem }
      : problem,
  }));
}

function unmet(lesson: Lesson, expectation: Expectation): Flaw[] {
  try {
    return [...unmetInRun(lesson, expectation), ...unmetInSearch(lesson, expectation)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ path: [], problem: error.problem }];
  }
}

function unmetInRun(lesson: Lesson, { scenario, set, schedule, at = 'end', that }: Expectation): Flaw[] {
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
