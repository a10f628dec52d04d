// Puts problems into words.
import { formatProblem, LessonError, type LocatedProblem, type Place } from '../lesson/problem.ts';
import type { Messages } from '../locale/compiled/problems.js';
import type { Message } from '../locale/message.ts';
import type { InputError } from '../model/input-error.ts';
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
