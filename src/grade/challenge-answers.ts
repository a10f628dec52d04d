// Replays the answers that a lesson declares for its challenges.
import type { ProblemAtPath } from '../lesson/problem.ts';
import type { Challenge, Fix, Lesson } from '../lesson/types.ts';
import type { Problem } from '../model/problem.ts';
import { scheduleOf } from '../run/frames.ts';
import { play, type RunInput } from '../run/run.ts';
import { tell } from '../run/story.ts';
import { judgeBreak, judgeFix } from './challenge.ts';
import { explore } from '../explore/search.ts';

/** The run that an answer stands for. */
export function inputOf(lesson: Lesson, challenge: string, answer: string[] | Fix): RunInput {
  if (!Array.isArray(answer)) return { challenge, fix: answer };
  const run = play(lesson, { challenge });
  const { frames } = tell(run.model, run, [{ id: challenge, play: answer }], Infinity);
  return { challenge, moves: scheduleOf(frames) };
}

/** Why the run does not solve the challenge, or nothing if it does. */
function shortfallOf(lesson: Lesson, challenge: Challenge, input: RunInput): Problem | undefined {
  const run = play(lesson, input);
  if ('break' in challenge) {
    const verdict = judgeBreak(challenge, run);
    return verdict === 'solved' ? undefined : { code: `challenge.${verdict}` };
  }
  const verdict = judgeFix(explore(run.model));
  if (verdict.kind === 'refuted')
    return { code: 'challenge.refuted', schedule: verdict.schedule.join(), ending: verdict.ending };
  return verdict.kind === 'solved' ? undefined : { code: 'challenge.undecided', states: verdict.states };
}

export function unsoundChallenges(lesson: Lesson): ProblemAtPath[] {
  return Object.entries(lesson.challenges ?? {}).flatMap(([id, challenge]) => {
    const [untouched, solution, wrong] = [{}, challenge.solution, challenge.wrong].map((answer) =>
      shortfallOf(lesson, challenge, inputOf(lesson, id, answer)),
    );
    const problems: ProblemAtPath[] = [];
    const add = (key: string[], problem: Problem) =>
      problems.push({ path: ['challenges', id, ...key], problem });
    if (!untouched) add([], { code: 'challenge.trivial' });
    if (solution) add(['solution'], solution);
    if (!wrong) add(['wrong'], { code: 'challenge.wrongSolves' });
    return problems;
  });
}
