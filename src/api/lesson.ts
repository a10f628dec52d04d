import { lessons } from 'virtual:lessons/whole';
import { loadLesson } from '../lesson/load.ts';
import type { Lesson as Source } from '../lesson/types.ts';
import { requireName } from '../model/input-error.ts';
import { inEnglish } from '../narrate/english.ts';
import { Handles } from './handles.ts';

/** A valid lesson. Only the object that was returned will do: a copy of it is no lesson. */
export interface Lesson {
  readonly id: string;
  readonly title: string;
  /** The ids of its scenarios. The first is the default. */
  readonly scenarios: string[];
  /** The options of each param. */
  readonly params: Record<string, (string | number | boolean | null)[]>;
}

/** Whatever is left out takes its default. */
export interface Choice {
  scenario?: string;
  /** An option for each param named. It takes precedence over the scenario's. */
  set?: Record<string, string | number | boolean | null>;
}

/** @internal */
export const sources = new Handles<Lesson, Source>('a lesson from parseLesson() or builtInLesson()');

function handleFor(source: Source): Lesson {
  const { id, title, scenarios = {}, params = {} } = source;
  return sources.issue({ id, title, scenarios: Object.keys(scenarios), params }, source);
}

/** Reads a lesson from YAML or JSON. Throws a `LessonError` whose problems name `file` as their place. */
export function parseLesson(text: string, file = 'lesson.yaml'): Lesson {
  if (typeof text !== 'string') throw new TypeError("expected the lesson's text as a string");
  return handleFor(inEnglish(() => loadLesson({ name: file, text })).lesson);
}

/** The ids of the built-in lessons, in the order of the course. */
export function builtInIds(): string[] {
  return Object.keys(lessons);
}

/** Throws an `InputError` if there is no built-in lesson with this id. */
export function builtInLesson(id: string): Lesson {
  return handleFor(lessons[inEnglish(() => requireName('lesson', id, builtInIds()))]!);
}
