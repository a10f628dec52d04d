// Lessons on disk: one file, or a folder with `lesson.yaml` and a pair of files for each language.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeSource, MOST_FILE_BYTES, type SourceFile } from '../lesson/decode.ts';
import { loadLesson, type Loaded, type Translation } from '../lesson/load.ts';
import { atStart, LessonError } from '../lesson/problem.ts';
import { LANGUAGES } from '../locale/language.ts';

const MAIN = 'lesson.yaml';
export const STANDARD_INPUT = '-';

/** Stops just past the limit, since a pipe does not tell its size and may never end. */
function readStart(name: string): Uint8Array {
  const bytes = new Uint8Array(MOST_FILE_BYTES + 1);
  const file = name === STANDARD_INPUT ? 0 : openSync(name, 'r');
  try {
    let length = 0;
    for (let more = 1; more > 0; length += more) more = readSync(file, bytes.subarray(length));
    return bytes.subarray(0, length);
  } finally {
    if (name !== STANDARD_INPUT) closeSync(file);
  }
}

function readSource(name: string): SourceFile {
  try {
    return decodeSource(name, readStart(name));
  } catch (error) {
    if (error instanceof LessonError) throw error;
    const reason = String((error as NodeJS.ErrnoException).code);
    throw new LessonError([atStart(name, { code: 'file.unreadable', reason })]);
  }
}

function translationIn(folder: string, language: string): Translation {
  const optional = (name: string) =>
    existsSync(join(folder, name)) ? readSource(join(folder, name)) : undefined;
  return { labels: optional(`${language}.yaml`), article: optional(`${language}.md`) };
}

function layoutOf(path: string) {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, MAIN) : path;
  return { file, languages: basename(file) === MAIN ? LANGUAGES : [] };
}

/** Every file that `readLesson` looks for, whether or not it exists. */
export function filesOf(path: string): string[] {
  const { file, languages } = layoutOf(path);
  const beside = languages.flatMap((language) => [`${language}.yaml`, `${language}.md`]);
  return [file, ...beside.map((name) => join(dirname(file), name))];
}

export function readLesson(path: string): Loaded {
  const { file, languages } = layoutOf(path);
  const translations = languages
    .map((language) => [language, translationIn(dirname(file), language)] as const)
    .filter(([, { labels, article }]) => labels ?? article);
  return loadLesson(readSource(file), Object.fromEntries(translations));
}
