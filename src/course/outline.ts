// What the course's own pages say of a lesson, without opening it.
import { offeredChallenges } from '../lesson/offered.ts';
import { SLOT } from '../lesson/probes.ts';
import { scenariosOnPath, setUp } from '../lesson/setup.ts';
import { textIn } from '../lesson/text.ts';
import type { Lesson } from '../lesson/types.ts';
import { own } from '../model/json.ts';
import { minutesOf } from './length.ts';

/** What every page knows of a lesson. */
export interface Entry {
  id: string;
  hasChallenges: boolean;
  hasAdvice: boolean;
}

export interface Outline {
  minutes: number;
  /** The lines of advice on which the main path ends. */
  advice: string[];
}

/** Advice with cases or slots is about one run, and has no place in a checklist. */
function adviceOf(lesson: Lesson, language: string): string[] {
  const { advice = lesson.advice } = setUp(lesson, { scenario: scenariosOnPath(lesson).at(-1) }).scenario;
  if (typeof advice !== 'string') return [];
  const text = own(textIn(lesson, language).say, advice) ?? advice;
  return text.match(SLOT) ? [] : text.split('\n').filter((line) => line.trim());
}

export function entryOf(lesson: Lesson): Entry {
  const hasChallenges = offeredChallenges(lesson).length > 0;
  return { id: lesson.id, hasChallenges, hasAdvice: adviceOf(lesson, 'en').length > 0 };
}

export function outlineOf(lesson: Lesson, language: string): Outline {
  return { minutes: minutesOf(lesson), advice: adviceOf(lesson, language) };
}
