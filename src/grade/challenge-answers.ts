// Replays the answers that a lesson declares for its challenges.
import type { Problem } from '../lesson/problem.ts';
import type { Challenge, Fix, Lesson } from '../lesson/types.ts';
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

function verdictOn(lesson: Lesson, challenge: Challenge, input: RunInput): string {
  const run = play(lesson, input);
  if ('break' in challenge) {
    const reasons = {
      missed: 'its run ends otherwise',
      foul: 'it plays more than `allow` and `most` permit',
    };
    const verdict = judgeBreak(challenge, run);
    return verdict === 'solved' ? verdict : reasons[verdict];
  }
  const verdict = judgeFix(explore(run.model));
  if (verdict.kind === 'refuted')
    return `the schedule ${verdict.schedule.join()} ends in \`${verdict.ending}\``;
  return verdict.kind === 'solved' ? verdict.kind : `the search gave up after ${verdict.states} states`;
}

export function unsoundChallenges(lesson: Lesson): Problem[] {
  return Object.entries(lesson.challenges ?? {}).flatMap(([id, challenge]) => {
    const [untouched, solution, wrong] = [{}, challenge.solution, challenge.wrong].map((answer) =>
      verdictOn(lesson, challenge, inputOf(lesson, id, answer)),
    );
    const problems: Problem[] = [];
    const add = (key: string[], message: string) =>
      problems.push({ path: ['challenges', id, ...key], message });
    if (untouched === 'solved') add([], 'this challenge is solved by doing nothing; ask for more');
    if (solution !== 'solved') add(['solution'], `this does not solve the challenge: ${solution}`);
    if (wrong === 'solved') add(['wrong'], 'this solves the challenge; give an answer that does not');
    return problems;
  });
}
