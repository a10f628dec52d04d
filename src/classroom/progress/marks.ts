// Progress is a set of marks, each made once and never changed, so that any two sets can be merged.
import { scenariosOnPath, setUp, storyOf } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import type { Table } from '../../model/json.ts';

/** By name. Only a wrong prediction is false. */
export type Marks = Table<boolean>;

type Named = Pick<Lesson, 'id'>;

export const VERSION = 1;

// An id holds no colon, so a name has one reading.
export const markOf = {
  seen: (lesson: Named) => `${lesson.id}:seen`,
  finished: (lesson: Named) => `${lesson.id}:finished`,
  /** A scenario of the main path, played to its end. */
  played: (lesson: Named, scenario: string) => `${lesson.id}:played:${scenario}`,
  challenge: (lesson: Named, challenge: string) => `${lesson.id}:challenge:${challenge}`,
  /** Scenarios that share the lesson's story share its predictions. */
  prediction: (lesson: Lesson, scenario: string | undefined, beat: string) =>
    `${lesson.id}:prediction:${scenario && lesson.scenarios?.[scenario]?.story ? scenario : ''}:${beat}`,
};

export function isMark(name: string, value: unknown): boolean {
  if (value === true && /^[^\s:]+:(seen|finished|(played|challenge):[^\s:]+)$/.test(name)) return true;
  return typeof value === 'boolean' && /^[^\s:]+:prediction:[^\s:]*:[^\s:]+$/.test(name);
}

export function playedOf(lesson: Lesson): string[] {
  return scenariosOnPath(lesson).map((id) => markOf.played(lesson, id));
}

export function challengesOf(lesson: Lesson): string[] {
  return Object.keys(lesson.challenges ?? {}).map((id) => markOf.challenge(lesson, id));
}

export function predictionsOf(lesson: Lesson): string[] {
  const scenarios = Object.keys(lesson.scenarios ?? {});
  const names = (scenarios.length > 0 ? scenarios : [undefined]).flatMap((scenario) =>
    storyOf(lesson, setUp(lesson, { scenario }).scenario)
      .filter(({ ask }) => ask)
      .map(({ id }) => markOf.prediction(lesson, scenario, id)),
  );
  return [...new Set(names)];
}

export function countTrue(names: string[], marks: Marks): number {
  return names.filter((name) => marks[name]).length;
}
