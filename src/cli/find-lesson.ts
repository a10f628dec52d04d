import { existsSync } from 'node:fs';
import { lessons } from 'virtual:lessons/whole';
import type { Loaded } from '../lesson/load.ts';
import { atStart, LessonError } from '../lesson/problem.ts';
import { remedy } from '../lesson/suggest.ts';
import { own } from '../model/json.ts';
import { readLesson, STANDARD_INPUT } from './read-lesson.ts';

/** LESSON on the command line: a built-in id, or else a file, a folder or standard input. */
export function findLesson(name: string): Loaded {
  const lesson = own(lessons, name);
  if (lesson) return { lesson, warnings: [], locate: ({ problem }) => atStart(name, problem) };
  if (name === STANDARD_INPUT || existsSync(name)) return readLesson(name);
  throw new LessonError([
    atStart(name, { code: 'file.notFound', remedy: remedy(name, Object.keys(lessons)) }),
  ]);
}
