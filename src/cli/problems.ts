import { publicError } from '../narrate/english.ts';
import { formatProblem } from '../lesson/problem.ts';
import { InputError, LessonError, type WordedProblem } from '../narrate/public-errors.ts';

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

export function formatWarning(warning: WordedProblem): string {
  return formatProblem({ ...warning, message: `warning: ${warning.message}` });
}
