// Replays what a lesson declares about itself.
import type { ProblemAtPath } from '../lesson/problem.ts';
import { resolve } from '../lesson/resolve.ts';
import { setUp } from '../lesson/setup.ts';
import type { Expectation, Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import { own, type Table } from '../model/json.ts';
import type { Problem } from '../model/problem.ts';
import { requireMove } from '../run/moments.ts';
import { mismatches, observe } from '../run/observe.ts';
import { pastOf, play } from '../run/run.ts';
import { explore } from '../explore/search.ts';

export function unmetExpectations(lesson: Lesson): ProblemAtPath[] {
  return (lesson.expect ?? []).flatMap((_, index) => unmetExpectation(lesson, index));
}

export function unmetExpectation(lesson: Lesson, index: number): ProblemAtPath[] {
  const expectation = lesson.expect![index]!;
  return unmet(lesson, expectation).map(({ path, problem }) => ({
    path: ['expect', index, ...path],
    problem: expectation.title
      ? { code: 'expectation.titled', title: expectation.title, cause: problem }
      : problem,
  }));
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

function unmetInSearch(lesson: Lesson, expectation: Expectation): ProblemAtPath[] {
  const { scenario, set, reaches, broken, faults, faultKinds, faultOn } = expectation;
  if (!reaches && !broken) return [];
  const found = explore(resolve(lesson, setUp(lesson, { scenario, set })), { faults, faultKinds, faultOn });
  if (found.cut)
    return [
      { path: [reaches ? 'reaches' : 'broken'], problem: { code: 'expectation.cut', limit: found.cut } },
    ];

  const endings = differences(reaches, found.outcomes).map(([ending, schedule]): Problem =>
    schedule === undefined
      ? { code: 'expectation.unreached', ending }
      : { code: 'expectation.reached', ending, schedule },
  );
  const rules = differences(broken, found.broken).map(([rule, schedule]): Problem =>
    schedule === undefined
      ? { code: 'expectation.unbroken', rule }
      : { code: 'expectation.broken', rule, schedule },
  );
  return [
    ...endings.map((problem) => ({ path: ['reaches'], problem })),
    ...rules.map((problem) => ({ path: ['broken'], problem })),
  ];
}

/** What was expected and not found; then, each with its schedule, what was found and not expected. */
function differences(
  wanted: string[] | undefined,
  found: Table<{ schedule: string[] }>,
): [string, string?][] {
  if (!wanted) return [];
  return [
    ...wanted.filter((name) => !own(found, name)).map((name): [string] => [name]),
    ...Object.entries(found)
      .filter(([name]) => !wanted.includes(name))
      .map(([name, { schedule }]): [string, string] => [name, schedule.join()]),
  ];
}
