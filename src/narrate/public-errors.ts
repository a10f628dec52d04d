// The errors that callers catch. Inside, a problem is a code with arguments; english.ts turns it into these.
import { formatProblem } from '../lesson/problem.ts';
import type { Unknown } from '../model/unknown.ts';

export interface WordedProblem {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** Something that a user gave cannot be used. The message says what is wrong and what would be right. */
export class InputError extends Error {
  override name = 'InputError';
  readonly unknown: Unknown | undefined;

  constructor(message: string, unknown?: Unknown) {
    super(message);
    this.unknown = unknown;
  }
}

/** A lesson cannot be used. It carries every problem that was found. */
export class LessonError extends InputError {
  override name = 'LessonError';
  readonly problems: WordedProblem[];
  readonly warnings: WordedProblem[];

  constructor(problems: WordedProblem[], warnings: WordedProblem[] = []) {
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
    this.warnings = warnings;
  }
}
