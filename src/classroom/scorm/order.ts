// What a stored position stands for. Release 0.1.0 stored only positions, and its lessons have changed since.
import release from '../../../lessons/release-0.1.json' with { type: 'json' };
import type { Lesson } from '../../lesson/types.ts';
import { textOf } from '../../model/json.ts';
import { challengesOf, markOf, playedOf, predictionsOf } from '../progress/marks.ts';

export const RELEASED_LANGUAGES = release.languages;
export const RELEASED_COURSE = release.lessons.map(({ id }) => id);

type Order = (typeof release.lessons)[number];

export function releasedOrderOf(lesson: Lesson): Order | undefined {
  return release.lessons.find(({ id }) => id === lesson.id);
}

export function orderOf(lesson: Lesson): Order {
  const { id, scenarios = {}, challenges = {}, params = {} } = lesson;
  return {
    id,
    scenarios: Object.keys(scenarios),
    challenges: Object.keys(challenges),
    params: Object.entries(params).map(([param, options]) => ({ id: param, options: options.map(textOf) })),
    // What completion rests on comes first, and so is never cut off.
    marks: [
      markOf.seen(lesson),
      markOf.finished(lesson),
      ...playedOf(lesson),
      ...challengesOf(lesson),
      ...predictionsOf(lesson),
    ],
  };
}
