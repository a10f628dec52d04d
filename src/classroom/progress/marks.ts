// Progress is a set of marks, each made once and never changed, so that any two sets can be merged.
import { offeredChallengeIds, offeredScenarioIds } from '../../lesson/offered.ts';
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
  return offeredChallengeIds(lesson).map((id) => markOf.challenge(lesson, id));
}

export function predictionsOf(lesson: Lesson): string[] {
  const scenarios = offeredScenarioIds(lesson);
  const names = (scenarios.length > 0 ? scenarios : [undefined]).flatMap((scenario) =>
    storyOf(lesson, setUp(lesson, { scenario }).scenario)
      .filter(({ ask }) => ask)
      .map(({ id }) => markOf.prediction(lesson, scenario, id)),
  );
  return [...new Set(names)];
}

/** The marks, with all that was earned in a replaced scenario or challenge standing for its replacement too. */
export function inherited(lesson: Lesson, marks: Marks): Marks {
  const { scenarios = {}, challenges = {} } = lesson;
  const heirs = [
    ...Object.entries(challenges).flatMap(([id, { replacedBy: heir }]) =>
      heir ? [[markOf.challenge(lesson, id), markOf.challenge(lesson, heir)] as const] : [],
    ),
    ...Object.entries(scenarios).flatMap(([id, scenario]) => {
      const heir = scenario?.replacedBy;
      if (!heir) return [];
      return storyOf(lesson, scenario).map(
        ({ id: beat }) =>
          [markOf.prediction(lesson, id, beat), markOf.prediction(lesson, heir, beat)] as const,
      );
    }),
  ];
  const passedOn = heirs.flatMap(([name, heir]) => (name in marks ? [[heir, marks[name]!] as const] : []));
  return { ...Object.fromEntries(passedOn), ...marks };
}

export function countTrue(names: string[], marks: Marks): number {
  return names.filter((name) => marks[name]).length;
}
