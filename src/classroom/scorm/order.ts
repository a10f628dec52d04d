// What a stored position stands for. Release 0.1.0 stored only positions, and its lessons have changed since.
import release from '../../../lessons/release-0.1.json' with { type: 'json' };
import { storyOf } from '../../lesson/setup.ts';
import type { Lesson, Scenario } from '../../lesson/types.ts';
import { textOf } from '../../model/json.ts';
import { markOf } from '../progress/marks.ts';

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
    marks: marksOf(lesson),
  };
}

/** Every mark that the lesson can make. What completion rests on comes first, and so is never cut off. */
function marksOf(lesson: Lesson): string[] {
  const challenges = Object.keys(lesson.challenges ?? {});
  return [
    markOf.seen(lesson),
    markOf.finished(lesson),
    ...scenariosOf(lesson).map(([id]) => markOf.played(lesson, id)),
    ...challenges.flatMap((id) => [markOf.tried(lesson, id), markOf.challenge(lesson, id)]),
    ...predictionsOf(lesson, (id) => id),
  ];
}

/** The marks that release 0.1.0 made for a lesson like this one. */
export function releasedMarksOf(lesson: Lesson): string[] {
  return [
    markOf.seen(lesson),
    markOf.finished(lesson),
    ...Object.keys(lesson.challenges ?? {}).map((id) => markOf.challenge(lesson, id)),
    ...predictionsOf(lesson, (id, { story }) => story && id),
  ];
}

type Entry = [id: string | undefined, scenario: Scenario];

function scenariosOf({ scenarios = {} }: Lesson): Entry[] {
  const entries = Object.entries(scenarios).map(([id, scenario]): Entry => [id, scenario ?? {}]);
  return entries.length > 0 ? entries : [[undefined, {}]];
}

function predictionsOf(lesson: Lesson, nameOf: (...entry: Entry) => string | undefined): string[] {
  const names = scenariosOf(lesson).flatMap(([id, scenario]) =>
    storyOf(lesson, scenario)
      .filter(({ ask }) => ask)
      .map((beat) => markOf.prediction(lesson, nameOf(id, scenario), beat.id)),
  );
  return [...new Set(names)];
}
