// All that can be learnt from a draft's text without playing it.
import { loadLesson } from '../lesson/load.ts';
import { parse } from '../lesson/parse.ts';
import { problemsIn, type LocatedProblem } from '../lesson/problem.ts';
import type { Lesson } from '../lesson/types.ts';
import { pack } from '../run/packed-lesson.ts';

export interface Finding extends LocatedProblem {
  severity: 'error' | 'warning';
}

export interface Examined {
  findings: Finding[];
  /** The text as data, valid or not, if it is YAML. */
  data: unknown;
  valid?: { lesson: Lesson; packed: string };
}

const name = 'draft';

export function examine(text: string): Examined {
  try {
    const { lesson, warnings } = loadLesson({ name, text });
    const findings = warnings.map((warning): Finding => ({ ...warning, severity: 'warning' }));
    return { findings, data: lesson, valid: { lesson, packed: pack(text) } };
  } catch (error) {
    return { findings: errorsIn(error), data: dataOf(text) };
  }
}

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
