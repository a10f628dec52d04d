// Plays a lesson's figures. The loader knows that a moment exists, but not that a run gets there.
import type { ProblemAtPath } from '../lesson/problem.ts';
import type { Lesson } from '../lesson/types.ts';
import { findMove } from '../run/moments.ts';
import { play } from '../run/run.ts';

export function unsoundFigures(lesson: Lesson): ProblemAtPath[] {
  return Object.entries(lesson.figures ?? {}).flatMap(
    ([id, { scenario, set, from = 'start', to = 'end' }]): ProblemAtPath | [] => {
      const run = play(lesson, { scenario, set });
      const [first, last] = [findMove(run, from), findMove(run, to)];
      if (first === undefined)
        return { path: ['figures', id, 'from'], problem: { code: 'figure.unreached', moment: from } };
      if (last === undefined)
        return { path: ['figures', id, 'to'], problem: { code: 'figure.unreached', moment: to } };
      return first > last
        ? { path: ['figures', id, 'to'], problem: { code: 'figure.backwards', from, to } }
        : [];
    },
  );
}
