// The marks that a learner can earn in a lesson, by name.
import { requirementsOf } from '../../src/classroom/progress/requirements.ts';
import { markOf } from '../../src/classroom/progress/marks.ts';
import { questionsOf } from '../../src/classroom/progress/questions.ts';
import { offeredChallengeIds } from '../../src/lesson/offered.ts';

export const predictionsOf = (lesson) => questionsOf(lesson).map(({ names }) => names[0]);

export const challengesOf = (lesson) => offeredChallengeIds(lesson).map((id) => markOf.challenge(lesson, id));

export const playedOf = (lesson) => requirementsOf(lesson).scenarios.map((id) => markOf.played(lesson, id));

export const allRight = (names) => Object.fromEntries(names.map((name) => [name, true]));
