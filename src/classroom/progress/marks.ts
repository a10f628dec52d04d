// Progress is a set of marks, each made once and never changed, so that any two sets can be merged.
import type { Lesson } from '../../lesson/types.ts';
import type { Table } from '../../model/json.ts';

/** By name. Only a wrong prediction is false. */
export type Marks = Table<boolean>;

export type Named = Pick<Lesson, 'id'>;

export const VERSION = 1;

// An id holds no colon, so a name has one reading. A lesson without scenarios leaves the scenario empty.
export const markOf = {
  seen: (lesson: Named) => `${lesson.id}:seen`,
  finished: (lesson: Named) => `${lesson.id}:finished`,
  /** A scenario of the main path, played to its end. */
  played: (lesson: Named, scenario = '') => `${lesson.id}:played:${scenario}`,
  /** A challenge of the main path, to which an answer was judged and fell short. */
  tried: (lesson: Named, challenge: string) => `${lesson.id}:tried:${challenge}`,
  challenge: (lesson: Named, challenge: string) => `${lesson.id}:challenge:${challenge}`,
  /** Release 0.1.0 also left the scenario empty wherever it shared the lesson's story. */
  prediction: (lesson: Named, scenario: string | undefined, beat: string) =>
    `${lesson.id}:prediction:${scenario ?? ''}:${beat}`,
};

export function isMark(name: string, value: unknown): boolean {
  if (value === true && /^[^\s:]+:(seen|finished|played:[^\s:]*|(tried|challenge):[^\s:]+)$/.test(name))
    return true;
  return typeof value === 'boolean' && /^[^\s:]+:prediction:[^\s:]*:[^\s:]+$/.test(name);
}

/** The beat that a mark is about, if it is a prediction of this lesson. */
export function beatIn(lesson: Named, name: string): string | undefined {
  const [id, kind, , beat] = name.split(':');
  return id === lesson.id && kind === 'prediction' ? beat : undefined;
}

export function hasStarted(lesson: Named, marks: Marks): boolean {
  return Object.keys(marks).some((name) => name.startsWith(`${lesson.id}:`));
}

/** A scenario or challenge, and then those that it has replaced. What was earned in them counts for it too. */
export function withReplaced(id: string, among: Table<{ replacedBy?: string } | null> = {}): string[] {
  return [id, ...Object.keys(among).filter((other) => among[other]?.replacedBy === id)];
}
