// Replays the answers that a lesson declares for its challenges.
import { explore } from '../explore/search.ts';
import type { BreakChallenge, Fix, FixChallenge, Lesson, PointChallenge } from '../lesson/types.ts';
import type { Problem } from '../model/problem.ts';
import { scheduleOf } from '../run/frames.ts';
import { lastMove, play, type RunInput } from '../run/run.ts';
import { telling } from '../run/story.ts';
import { finish } from '../run/work.ts';
import { changesNothing, faultsOf, judgeBreak, judgeFix } from './challenge.ts';
import type { Flaw } from './flaw.ts';
import { rightMoves } from './point.ts';

/** Why an answer does not solve its challenge. */
type Shortfall = Omit<Flaw, 'path'>;

/** The run that an answer stands for. */
export function inputOf(lesson: Lesson, challenge: string, answer: string[] | Fix): RunInput {
  if (!Array.isArray(answer)) return { challenge, fix: answer };
  const run = play(lesson, { challenge });
  const { frames } = finish(telling(run.model, run, [{ id: challenge, play: answer }], Infinity));
  return { challenge, moves: scheduleOf(frames) };
}

export function unsoundChallenges(lesson: Lesson): Flaw[] {
  return Object.entries(lesson.challenges ?? {}).flatMap(([id, challenge]) => {
    const flaws =
      'fix' in challenge
        ? flawsOfFix(lesson, id, challenge)
        : 'point' in challenge
          ? flawsOfPoint(lesson, id, challenge)
          : flawsOfBreak(lesson, id, challenge);
    return flaws.map((flaw) => ({ ...flaw, path: ['challenges', id, ...flaw.path] }));
  });
}

function flawsOfBreak(lesson: Lesson, id: string, challenge: BreakChallenge): Flaw[] {
  function shortfallOf(answer: string[]): Shortfall | undefined {
    const verdict = judgeBreak(challenge, play(lesson, inputOf(lesson, id, answer)));
    return verdict === 'solved' ? undefined : { problem: { code: `challenge.${verdict}` } };
  }
  return flawsOfAnswers(!shortfallOf([]), shortfallOf(challenge.solution), shortfallOf(challenge.wrong));
}

function flawsOfFix(lesson: Lesson, id: string, challenge: FixChallenge): Flaw[] {
  const modelWith = (fix?: Fix) => play(lesson, { challenge: id, fix }).model;
  const original = modelWith();
  const untouched = explore(original, faultsOf(challenge));

  function shortfallOf(fix: Fix): Shortfall | undefined {
    const model = modelWith(fix);
    const verdict = changesNothing(original, fix)
      ? judgeFix(untouched)
      : judgeFix(explore(model, faultsOf(challenge)), challenge.mayBeSound ? untouched : undefined);
    switch (verdict.kind) {
      case 'solved':
        return undefined;
      case 'needless':
        return { problem: { code: 'challenge.needless' } };
      case 'undecided':
        return { problem: { code: 'challenge.undecided', states: verdict.states } };
      case 'refuted': {
        const { ending, schedule } = verdict;
        const problem: Problem =
          ending === 'loop'
            ? { code: 'challenge.loops', schedule: schedule.join() }
            : { code: 'challenge.refuted', schedule: schedule.join(), ending };
        return { problem, evidence: { model, schedule } };
      }
    }
  }
  const isTrivial = !challenge.mayBeSound && !shortfallOf({});
  return flawsOfAnswers(isTrivial, shortfallOf(challenge.solution), shortfallOf(challenge.wrong));
}

function flawsOfAnswers(isTrivial: boolean, solution?: Shortfall, wrong?: Shortfall): Flaw[] {
  const flaws: Flaw[] = [];
  if (isTrivial) flaws.push({ path: [], problem: { code: 'challenge.trivial' } });
  if (solution) flaws.push({ path: ['solution'], ...solution });
  if (!wrong) flaws.push({ path: ['wrong'], problem: { code: 'challenge.wrongSolves' } });
  return flaws;
}

function flawsOfPoint(lesson: Lesson, id: string, challenge: PointChallenge): Flaw[] {
  const run = play(lesson, { challenge: id });
  const [right, moves] = [rightMoves(challenge, run).length, lastMove(run)];
  if (right === 0) return [{ path: ['point'], problem: { code: 'challenge.noRightMove', moves } }];
  return right === moves ? [{ path: ['point'], problem: { code: 'challenge.noWrongMove' } }] : [];
}
