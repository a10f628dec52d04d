// Replays what a lesson declares about itself.
import type { Problem } from '../lesson/problem.ts';
import { resolve } from '../lesson/resolve.ts';
import { setUp } from '../lesson/setup.ts';
import type { Expectation, Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import { requireMove } from '../run/moments.ts';
import { mismatches, observe } from '../run/observe.ts';
import { pastOf, play } from '../run/run.ts';
import { explore } from '../explore/search.ts';

export function unmetExpectations(lesson: Lesson): Problem[] {
  return (lesson.expect ?? []).flatMap((expectation, index) =>
    unmet(lesson, expectation).map(({ path, message }) => ({
      path: ['expect', index, ...path],
      message: expectation.title ? `${expectation.title}: ${message}` : message,
    })),
  );
}

function unmet(lesson: Lesson, expectation: Expectation): Problem[] {
  try {
    return [...unmetInRun(lesson, expectation), ...unmetInSearch(lesson, expectation)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ path: [], message: error.message }];
  }
}

function unmetInRun(lesson: Lesson, { scenario, set, schedule, at = 'end', that }: Expectation): Problem[] {
  if (!that) return [];
  const run = play(lesson, { scenario, set, moves: schedule, exact: schedule !== undefined });
  const past = pastOf(run, requireMove(run, at));
  return mismatches(past, that).map((probe) => ({
    path: ['that', probe],
    message: `expected \`${probe}\` to be ${JSON.stringify(that[probe])}, but it is ${JSON.stringify(observe(past, probe))}`,
  }));
}

function unmetInSearch(lesson: Lesson, { scenario, set, reaches, faults }: Expectation): Problem[] {
  if (!reaches) return [];
  const { outcomes, cut } = explore(resolve(lesson, setUp(lesson, { scenario, set })), { faults });
  const problem = (message: string): Problem => ({ path: ['reaches'], message });
  if (cut)
    return [
      problem(
        `the search was cut by its \`${cut}\` limit, so it proves nothing; make the model smaller, or expect one run with \`that\``,
      ),
    ];

  const missing = reaches.filter((ending) => !outcomes[ending]);
  const extra = Object.entries(outcomes).filter(([ending]) => !reaches.some((wanted) => wanted === ending));
  return [
    ...missing.map((ending) => problem(`expected some schedule to reach \`${ending}\`, but none does`)),
    ...extra.map(([ending, { schedule }]) =>
      problem(`expected no schedule to reach \`${ending}\`, but this one does: ${schedule.join()}`),
    ),
  ];
}
