import { InputError } from '../model/input-error.ts';
import type { Problem } from '../model/problem.ts';

export type Path = (string | number)[];

/** Something wrong with a lesson's data, not yet tied to a place in a file. */
export interface ProblemAtPath {
  path: Path;
  problem: Problem;
  /** Points at the last key of the path instead of its value. */
  atKey?: boolean;
  /** The lesson can be used all the same. */
  warning?: boolean;
}

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface LocatedProblem extends Place {
  problem: Problem;
}

/** Always one line, so that a name with a line break in it cannot pose as another problem. */
export function formatProblem({ file, line, column, message }: Place & { message: string }): string {
  return `${file}:${line}:${column}: ${message}`.replace(/[\r\n\u2028\u2029]/g, '\\n');
}

export function formatWarning(warning: Place & { message: string }): string {
  return formatProblem({ ...warning, message: `warning: ${warning.message}` });
}

/** A problem that has no place of its own stands at the start of the file. */
export function atStart(file: string, problem: Problem): LocatedProblem {
  return { file, line: 1, column: 1, problem };
}

/** A lesson cannot be used. It carries every problem that was found, of which there is at least one. */
export class LessonError extends InputError {
  override name = 'LessonError';
  readonly problems: LocatedProblem[];
  readonly warnings: LocatedProblem[];

  constructor(problems: LocatedProblem[], warnings: LocatedProblem[] = []) {
    super(problems[0]!.problem);
    this.problems = problems;
    this.warnings = warnings;
  }
}

export function problemsIn(error: Error, file: string): LocatedProblem[] {
  if (error instanceof LessonError) return error.problems;
  return [
    atStart(
      file,
      error instanceof InputError ? error.problem : { code: 'unexpected', detail: error.message },
    ),
  ];
}
