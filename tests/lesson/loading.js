import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { loadLesson } from '../../src/lesson/load.ts';
import { LessonError } from '../../src/lesson/problem.ts';
import { publicError, worded } from '../../src/narrate/english.ts';
import { expectTranslated } from '../support/problems.js';

const LESSONS = resolve(import.meta.dirname, '../../lessons');
export const lessonFolders = readdirSync(LESSONS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => join(LESSONS, name));

/** Stands in a lesson's text where a problem must point. */
const HERE = '▸';

export function errorOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    expectTranslated(...error.problems, ...error.warnings);
    return publicError(error);
  }
  return expect.unreachable('the lesson loaded');
}

export function loadMarked(marked) {
  const loaded = loadLesson({ name: 'sample.yaml', text: marked.replaceAll(HERE, '') });
  expectTranslated(...loaded.warnings);
  return { ...loaded, warnings: loaded.warnings.map(worded) };
}

/** The problems that a text must give: one at each mark, with the message in the same position. */
export function problemsAt(marked, messages) {
  const parts = marked.split(HERE);
  return messages.map((message, index) => {
    const lines = parts
      .slice(0, index + 1)
      .join('')
      .split('\n');
    return {
      file: 'sample.yaml',
      line: lines.length,
      column: lines.at(-1).length + 1,
      message: expect.stringContaining(message),
    };
  });
}

export function expectProblems(marked, ...messages) {
  expect(errorOf(() => loadMarked(marked)).problems).toEqual(problemsAt(marked, messages));
}
