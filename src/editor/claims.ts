// What a lesson claims about itself, tested as `check` tests it. This can take long, so it runs in a worker.
import { unsoundChallenges } from '../grade/challenge-answers.ts';
import { unmetExpectation } from '../grade/expectations.ts';
import { unsoundFigures } from '../grade/figures.ts';
import { loadLesson } from '../lesson/load.ts';
import type { ProblemAtPath } from '../lesson/problem.ts';
import type { Finding } from './examine.ts';

/** `text` is a valid lesson. Yields as it goes, so that a slow claim does not hold back those before it. */
export function* falseClaims(text: string): Generator<Finding[]> {
  const { lesson, locate } = loadLesson({ name: 'draft', text });
  const found = (problems: ProblemAtPath[]) =>
    problems.map(({ path, problem, warning }): Finding => ({
      ...locate({ path, problem }),
      severity: warning ? 'warning' : 'unmet',
    }));
  yield found(unsoundFigures(lesson));
  for (const index of lesson.expect?.keys() ?? []) yield found(unmetExpectation(lesson, index));
  yield found(unsoundChallenges(lesson));
}
