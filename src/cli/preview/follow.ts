// A lesson on disk as it changes: its last good version, and what is wrong with it now.
import { watchFile } from 'node:fs';
import { formatProblem, formatWarning } from '../../lesson/problem.ts';
import type { Choice } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { worded } from '../../narrate/english.ts';
import { play } from '../../run/run.ts';
import { reportOf } from '../problems.ts';
import { filesOf, readLesson } from '../read-lesson.ts';

const POLL_MS = 200;

export interface Version {
  good?: Lesson;
  problems: string[];
  warnings: string[];
}

/** Returns the present version, and reports each later one. */
export function follow(path: string, choice: Choice, onSave: (version: Version) => void): Version {
  let good: Lesson | undefined;

  function read(): Version {
    try {
      const { lesson, warnings } = readLesson(path);
      play(lesson, choice);
      good = lesson;
      return { good, problems: [], warnings: warnings.map(worded).map(formatWarning) };
    } catch (error) {
      return { good, problems: reportOf(error, path).problems.map(formatProblem), warnings: [] };
    }
  }

  // Polling goes by name, so it outlives a save by rename, a folder that is replaced and a shared mount.
  for (const file of filesOf(path)) {
    watchFile(file, { interval: POLL_MS, persistent: false }, (now, before) => {
      // A translation that does not exist is reported once, with both times zero.
      if (now.ctimeMs > 0 || before.ctimeMs > 0) onSave(read());
    });
  }
  return read();
}
