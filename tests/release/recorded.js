// What release 0.1.0 did, and the course as it is now. If a test in this folder fails, change the code or the lesson.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lessons } from 'virtual:lessons/whole';
import { parse } from 'yaml';

const FOLDER = join(import.meta.dirname, '../fixtures/release-0.1');

export const recordedText = (name) => readFileSync(join(FOLDER, name), 'utf8');
export const recorded = (name) => parse(recordedText(name));

export const recordedLessons = readdirSync(join(FOLDER, 'lessons')).map((name) =>
  recorded(`lessons/${name}`),
);

export { lessons };
export const course = Object.values(lessons);
