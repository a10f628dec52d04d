// Puts problems into words.
import { formatProblem, LessonError, type LocatedProblem, type Place } from '../lesson/problem.ts';
import { loadCatalogue } from '../locale/catalogue.ts';
import catalogue, { type Messages } from '../locale/compiled/problems.js';
import type { Language } from '../locale/language.ts';
import type { Message } from '../locale/message.ts';
import { InputError } from '../model/input-error.ts';
import { mapTable, type Table } from '../model/json.ts';
import type { Problem } from '../model/problem.ts';

export function wordProblem({ code, ...args }: Problem, words: Messages): string {
  const message = code.split('.').reduce<unknown>((group, key) => (group as Table<unknown>)[key], words) as
    string | Message<object>;
  if (typeof message === 'string') return message;
  return message(
    mapTable<string | number | Problem, string | number>(args, (value) =>
      typeof value === 'object' ? wordProblem(value, words) : value,
    ),
  );
}

export function wordLocated(
  { problem, ...place }: LocatedProblem,
  words: Messages,
): Place & { message: string } {
  return { ...place, message: wordProblem(problem, words) };
}

/** A lesson's problems take a line each, which starts with the place. */
export function wordError(error: InputError, words: Messages): string {
  if (!(error instanceof LessonError)) return wordProblem(error.problem, words);
  return error.problems.map((located) => formatProblem(wordLocated(located, words))).join('\n');
}

/** Says what went wrong, and loads the words only now. Without them, the code and its arguments have to do. */
export async function explain(error: unknown, language: Language): Promise<string> {
  if (!(error instanceof InputError)) return error instanceof Error ? error.message : String(error);
  const words = await loadCatalogue(catalogue, language).catch(() => undefined);
  return words ? wordError(error, words) : error.message;
}
