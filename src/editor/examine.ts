// All that can be learnt from a draft's text without playing it.
import { loadLesson } from '../lesson/load.ts';
import { parse } from '../lesson/parse.ts';
import { LessonError, problemsIn, type LocatedProblem } from '../lesson/problem.ts';
import type { Lesson } from '../lesson/types.ts';
import { pack } from '../run/packed-lesson.ts';
import { withLines, type Lined } from './lines.ts';

export interface Finding extends LocatedProblem {
  /** Only an error keeps the text from playing. `unmet` is a claim, such as an expectation, that proves false. */
  severity: 'error' | 'warning' | 'unmet';
}

export interface Examined {
  findings: Finding[];
  /** The text as data, valid or not, if it is YAML. */
  data: unknown;
  valid?: { text: string; lesson: Lesson; lined: Lined; packed: string };
}

const name = 'draft';

export function examine(text: string): Examined {
  try {
    const { lesson, warnings, lineOf } = loadLesson({ name, text });
    const valid = { text, lesson, lined: withLines(lesson, lineOf), packed: pack(text) };
    return { findings: warnings.map(asWarning), data: lesson, valid };
  } catch (error) {
    const warnings = error instanceof LessonError ? error.warnings : [];
    return { findings: [...errorsIn(error), ...warnings.map(asWarning)], data: dataOf(text) };
  }
}

const asWarning = (warning: LocatedProblem): Finding => ({ ...warning, severity: 'warning' });

export function errorsIn(error: unknown): Finding[] {
  return problemsIn(error as Error, name).map((problem) => ({ ...problem, severity: 'error' }));
}

function dataOf(text: string): unknown {
  try {
    return parse({ name, text }).data;
  } catch {
    return undefined;
  }
}
