import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadLesson } from '../../src/lesson/load.ts';

export const examplePath = (name) => resolve(import.meta.dirname, `../examples/${name}.yaml`);
export const EXAMPLE = examplePath('profile-page');
export const exampleText = readFileSync(EXAMPLE, 'utf8');

/** A whole lesson. The body keeps its line numbers, because the required keys come last. */
export const lessonText = (body, format = 1) => `${body}\nformat: ${format}\nid: sample\ntitle: Sample\n`;

export const load = (text) => loadLesson({ name: 'sample.yaml', text }).lesson;

export const loadExample = (name) => load(readFileSync(examplePath(name), 'utf8'));
