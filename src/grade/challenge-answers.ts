// Replays the answers that a lesson declares for its challenges.
import { explore } from '../explore/search.ts';
import type { ProblemAtPath } from '../lesson/problem.ts';
import type { BreakChallenge, Fix, FixChallenge, Lesson, PointChallenge } from '../lesson/types.ts';
import type { Problem } from '../model/problem.ts';
import { scheduleOf } from '../run/frames.ts';
import { lastMove, play, type RunInput } from '../run/run.ts';
import { telling } from '../run/story.ts';
import { finish } from '../run/work.ts';
import { changesNothing, faultsOf, judgeBreak, judgeFix } from './challenge.ts';
import { rightMoves } from './point.ts';

/** The run that an answer stands for. */
export function inputOf(lesson: Lesson, challenge: string, answer: string[] | Fix): RunInput {
  if (!Array.isArray(answer)) return { challenge, fix: answer };
  const run = play(lesson, { challenge });
  const { frames } = finish(telling(run.model, run, [{ id: challenge, play: answer }], Infinity));
  return { challenge, moves: scheduleOf(frames) };
}

export function unsoundChallenges(lesson: Lesson): ProblemAtPath[] {
  return Object.entries(lesson.challenges ?? {}).flatMap(([id, challenge]) => {
    const flaws =
      'fix' in challenge
        ? flawsOfFix(lesson, id, challenge)
        : 'point' in challenge
          ? flawsOfPoint(lesson, id, challenge)
          : flawsOfBreak(lesson, id, challenge);
    return flaws.map(({ path, problem }) => ({ path: ['challenges', id, ...path], problem }));
  });
}

function flawsOfBreak(lesson: Lesson, id: string, challenge: BreakChallenge): ProblemAtPath[] {
  function shortfallOf(answer: string[]): Problem | undefined {
    const verdict = judgeBreak(challenge, play(lesson, inputOf(lesson, id, answer)));
    return verdict === 'solved' ? undefined : { code: `challenge.${verdict}` };
  }
  return flawsOfAnswers(!shortfallOf([]), shortfallOf(challenge.solution), shortfallOf(challenge.wrong));
}

function flawsOfFix(lesson: Lesson, id: string, challenge: FixChallenge): ProblemAtPath[] {
  const modelWith = (fix?: Fix) => play(lesson, { challenge: id, fix }).model;
  const original = modelWith();
  const untouched = explore(original, faultsOf(challenge));

  function shortfallOf(fix: Fix): Problem | undefined {
    const verdict = changesNothing(original, fix)
      ? judgeFix(untouched)
      : judgeFix(explore(modelWith(fix), faultsOf(challenge)), challenge.mayBeSound ? untouched : undefined);
    switch (verdict.kind) {
      case 'solved':
        return undefined;
      case 'needless':
        return { code: 'challenge.needless' };
      case 'undecided':
        return { code: 'challenge.undecided', states: verdict.states };
      case 'refuted':
        return { code: 'challenge.refuted', schedule: verdict.schedule.join(), ending: verdict.ending };
    }
  }
  const isTrivial = !challenge.mayBeSound && !shortfallOf({});
  return flawsOfAnswers(isTrivial, shortfallOf(challenge.solution), shortfallOf(challenge.wrong));
}

/** Each answer is given as the reason why it does not solve the challenge, if it does not. */
function flawsOfAnswers(isTrivial: boolean, solution?: Problem, wrong?: Problem): ProblemAtPath[] {
  const flaws: ProblemAtPath[] = [];
  if (isTrivial) flaws.push({ path: [], problem: { code: 'challenge.trivial' } });
  if (solution) flaws.push({ path: ['solution'], problem: solution });
  if (!wrong) flaws.push({ path: ['wrong'], problem: { code: 'challenge.wrongSolves' } });
  return flaws;
}

function flawsOfPoint(lesson: Lesson, id: string, challenge: PointChallenge): ProblemAtPath[] {
  const run = play(lesson, { challenge: id });
  const [right, moves] = [rightMoves(challenge, run).length, lastMove(run)];
  if (right === 0) return [{ path: ['point'], problem: { code: 'challenge.noRightMove', moves } }];
  return right === moves ? [{ path: ['point'], problem: { code: 'challenge.noWrongMove' } }] : [];
}
