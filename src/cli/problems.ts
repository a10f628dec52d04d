import { formatWarning, type LocatedProblem } from '../lesson/problem.ts';
import words from '../locale/compiled/all/problems.js';
import type { Language } from '../locale/language.ts';
import { publicError } from '../narrate/english.ts';
import { wordLocated } from '../narrate/problems.ts';
import { InputError, LessonError, type WordedProblem } from '../narrate/public-errors.ts';
import { printError } from './output.ts';

/** What an error says of the user's input, with `subject` as the place if it has none. Throws any other error again. */
export function reportOf(
  thrown: unknown,
  subject: string,
): { problems: WordedProblem[]; warnings: WordedProblem[] } {
  const error = publicError(thrown);
  if (error instanceof LessonError) return { problems: error.problems, warnings: error.warnings };
  if (!(error instanceof InputError)) throw error;
  return { problems: [{ file: subject, line: 1, column: 1, message: error.message }], warnings: [] };
}

export function printWarnings(warnings: LocatedProblem[], language: Language = 'en'): void {
  for (const warning of warnings) printError(formatWarning(wordLocated(warning, words[language])));
}
