// What the LMS is told about a learner's marks. Neither the status nor the score ever goes back.
import type { Lesson } from '../../lesson/types.ts';
import { Achievement } from '../progress/achievement.ts';
import { markOf, type Marks } from '../progress/marks.ts';

/** The last two are the LMS's own verdict, where a teacher has set a pass mark. */
const SETTLED = ['completed', 'passed', 'failed'];

export function reportOf(
  lessons: Lesson[],
  marks: Marks,
  before: { status: string; score: string },
): Record<string, string> {
  const isComplete = lessons.every((lesson) => marks[markOf.finished(lesson)]);
  const points = lessons.flatMap((lesson) => new Achievement(lesson, marks).points);
  // Rounded down, so that 100 means everything.
  const score = Math.floor((100 * points.filter(Boolean).length) / points.length);
  return {
    ...(!SETTLED.includes(before.status) && {
      'core.lesson_status': isComplete ? 'completed' : 'incomplete',
    }),
    // An LMS may grade any score at once, even a 0 from a learner who has only looked in.
    ...(points.some((point) => point !== undefined) && {
      'core.score.min': '0',
      'core.score.max': '100',
      'core.score.raw': String(Math.max(score, Number(before.score) || 0)),
    }),
  };
}

/** As HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const hours = Math.min(Math.floor(milliseconds / 3_600_000), 9999);
  return String(hours).padStart(4, '0') + new Date(milliseconds).toISOString().slice(13, 19);
}
