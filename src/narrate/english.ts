// Programs and the command line are told of problems in English.
import * as lesson from '../lesson/problem.ts';
import english from '../locale/compiled/en/problems.js';
import * as model from '../model/input-error.ts';
import { wordLocated, wordProblem } from './problems.ts';
import { InputError, LessonError, type WordedProblem } from './public-errors.ts';

export const worded = (located: lesson.LocatedProblem): WordedProblem => wordLocated(located, english);

/** The public error for a problem. Any other error stays as it is. */
export function publicError(error: unknown): unknown {
  if (error instanceof lesson.LessonError)
    return new LessonError(error.problems.map(worded), error.warnings.map(worded));
  return error instanceof model.InputError
    ? new InputError(wordProblem(error.problem, english), error.unknown)
    : error;
}

/** Does the action, and throws its problems as public errors. */
export function inEnglish<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw publicError(error);
  }
}
