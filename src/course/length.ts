// About how long a lesson's main path takes. It is an estimate from counts, and nobody has been timed.
import { mainPathOf } from '../lesson/main-path.ts';
import type { Challenge, Lesson } from '../lesson/types.ts';
import { forksOf } from '../run/choices.ts';
import { stopsOf } from '../run/moments.ts';
import { partingOf } from '../run/parting.ts';
import { play, type Run } from '../run/run.ts';

/** The seconds that each thing takes. */
export type Pace = Record<'beat' | 'question' | 'ending' | 'point' | 'challenge', number>;

const ALONE: Pace = { beat: 10, question: 20, ending: 15, point: 45, challenge: 90 };

/** The predictions and choices from a move on. */
export function questionsFrom(run: Run, from: number): number {
  return [...run.beats.filter(({ beat }) => beat.ask), ...forksOf(run)].filter(({ at }) => at >= from).length;
}

export function secondsToPlay(run: Run, from: number, pace: Pace): number {
  const beats = stopsOf(run).filter((move) => move >= from).length;
  return beats * pace.beat + questionsFrom(run, from) * pace.question + pace.ending;
}

export function secondsToSolve(challenge: Challenge, pace: Pace): number {
  return 'point' in challenge ? pace.point : pace.challenge;
}

/** For one learner. A run that follows another is taken up where the two part. */
export function minutesOf(lesson: Lesson): number {
  let seconds = 0;
  let before: Run | undefined;
  for (const stop of mainPathOf(lesson)) {
    if (typeof stop === 'object') {
      seconds += secondsToSolve(lesson.challenges![stop.challenge]!, ALONE);
      continue;
    }
    const run = play(lesson, { scenario: stop });
    seconds += secondsToPlay(run, before ? partingOf(run, before) : 0, ALONE);
    before = run;
  }
  return Math.max(1, Math.round(seconds / 60));
}
