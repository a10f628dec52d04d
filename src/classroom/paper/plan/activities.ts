// What a class does in one lesson, and for about how long. Nobody has been timed.
import { mainPathOf } from '../../../lesson/main-path.ts';
import { kindOf } from '../../../lesson/challenge-kind.ts';
import { offeredChallenges, offeredScenarioIds } from '../../../lesson/offered.ts';
import { setUp } from '../../../lesson/setup.ts';
import type { ChallengeKind, Lesson } from '../../../lesson/types.ts';
import { landingIn } from '../../../player/landing.ts';
import { questionsFrom, secondsToPlay, secondsToSolve, type Pace } from '../../../course/length.ts';
import type { Link } from '../../../run/link.ts';
import { openingOf, placeOf } from '../../../run/moments.ts';
import { partingOf } from '../../../run/parting.ts';
import { lastMove, playing, type Run } from '../../../run/run.ts';
import type { Work } from '../../../run/work.ts';

/** A class reads aloud, votes and argues. */
export const IN_CLASS: Pace = { beat: 20, question: 90, ending: 60, point: 120, challenge: 300 };
const MINUTES = { opening: 2, exercise: 3 };
/** More than any class has time for. */
const MOST_FURTHER = 20;

export interface Activity {
  /** A `part` is as much of something as a class has time for. */
  kind: 'opening' | 'scenario' | 'part' | ChallengeKind | 'exercise';
  minutes: number;
  place: Pick<Link, 'scenario' | 'challenge' | 'at'>;
  /** How often the class votes. */
  votes?: number;
}

export const totalOf = (activities: { minutes: number }[]): number =>
  activities.reduce((sum, { minutes }) => sum + minutes, 0);

const inMinutes = (seconds: number) => Math.round(seconds / 60);

function solving(lesson: Lesson, id: string): Activity {
  const challenge = lesson.challenges![id]!;
  const minutes = inMinutes(secondsToSolve(challenge, IN_CLASS));
  return { kind: kindOf(challenge), minutes, place: { challenge: id } };
}

/** A run that follows another is taken up where the player would take it up. */
function watching(run: Run, before?: Run): Activity {
  const opening = openingOf(run);
  // A scenario that opens further on has the question of that beat behind it.
  const from = before ? partingOf(run, before) : opening && opening + 1;
  const left = before && { run: before, cursor: lastMove(before), place: 'end' };
  return {
    kind: 'scenario',
    minutes: inMinutes(secondsToPlay(run, from, IN_CLASS)),
    place: { scenario: run.scenarioId, at: placeOf(run, left ? landingIn(run, left, true).move : opening) },
    votes: questionsFrom(run, from),
  };
}

/** The main path, between the lesson's question and the last exercise of its worksheet. */
export function* mainActivities(lesson: Lesson): Work<Activity[]> {
  const path: Activity[] = [];
  let before: Run | undefined;
  for (const stop of mainPathOf(lesson)) {
    if (typeof stop === 'object') path.push(solving(lesson, stop.challenge));
    else {
      const run = yield* playing(lesson, { scenario: stop });
      path.push(watching(run, before));
      before = run;
    }
  }
  return [
    { kind: 'opening', minutes: MINUTES.opening, place: path[0]?.place ?? {} },
    ...path,
    { kind: 'exercise', minutes: MINUTES.exercise, place: { scenario: before?.scenarioId, at: 'end' } },
  ];
}

/** What can fill the time that is left: challenges about a team that the class has met, and then scenarios with a vote. */
export function* furtherActivities(lesson: Lesson, main: Activity[]): Work<Activity[]> {
  const isMet = (id: string | undefined) =>
    main.some(({ kind, place }) => kind === 'scenario' && place.scenario === id);
  const further = offeredChallenges(lesson)
    .filter(([id]) => !main.some(({ place }) => place.challenge === id))
    .filter(([, challenge]) => isMet(setUp(lesson, challenge).scenarioId))
    .map(([id]) => solving(lesson, id));
  const others = offeredScenarioIds(lesson).filter((id) => !isMet(id));
  for (const scenario of others.slice(0, MOST_FURTHER))
    further.push(watching(yield* playing(lesson, { scenario })));
  return further.filter(({ votes }) => votes !== 0);
}
