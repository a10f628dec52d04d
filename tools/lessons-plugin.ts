// Validates and compiles lessons/ at build time, so that a page needs no parser to show them.
// src/lesson/built-in.d.ts and src/course/built-in.d.ts describe the modules that it serves.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { readLesson } from '../src/cli/read-lesson.ts';
import { compileMarkdown } from '../src/lesson/markdown.ts';
import { blurbOf, languageOfText, textIn } from '../src/lesson/text.ts';
import type { Lesson, LessonText } from '../src/lesson/types.ts';
import { withoutAnswers } from '../src/lesson/without-answers.ts';
import { byLanguage } from '../src/locale/language.ts';
import { mapTable, type Table } from '../src/model/json.ts';
import { inEnglish } from '../src/narrate/english.ts';
import { entryOf, outlineOf } from '../src/course/outline.ts';
import { singleFile } from './single-file.ts';

const PREFIX = 'virtual:lessons/';

function readCourse(folder: string): Table<Lesson> {
  const lessons = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => inEnglish(() => readLesson(join(folder, name))).lesson)
    .sort((a, b) => (a.order ?? Infinity) - (b.order ?? Infinity));
  return Object.fromEntries(lessons.map((lesson) => [lesson.id, lesson]));
}

const literal = (data: unknown) => JSON.stringify(data);
const object = (fields: Table<string>) =>
  `{${Object.entries(fields)
    .map(([key, code]) => `${literal(key)}:${code}`)
    .join()}}`;

/** Every module's code, by name. */
function compile(folder: string): Table<string> {
  const course = readCourse(folder);
  const modules: Table<string> = {};
  const lazy = (name: string, data: unknown) => {
    modules[name] = `export default ${literal(data)}`;
    return `() => import(${literal(PREFIX + name)})`;
  };
  /** Languages that fall back to the same text share its module. */
  const eachText = (part: string, lesson: Lesson, pick: (text: LessonText) => unknown) =>
    object(
      byLanguage((language) =>
        lazy(`${part}-${lesson.id}-${languageOfText(lesson, language)}`, pick(textIn(lesson, language))),
      ),
    );
  const parts = mapTable(course, (lesson, id) =>
    object({
      lesson: lazy(`lesson-${id}`, withoutAnswers({ ...lesson, text: undefined })),
      text: eachText('text', lesson, ({ article, notes, challenges, ...rest }) => rest),
    }),
  );
  const extras = mapTable(course, (lesson) =>
    object({
      challenges: eachText('challenges', lesson, ({ challenges = {} }) => challenges),
      article: eachText('article', lesson, ({ article = '' }) => compileMarkdown(article)),
      notes: eachText('notes', lesson, ({ notes = '' }) => compileMarkdown(notes)),
    }),
  );
  const sources = mapTable(course, (_, id) => lazy(`source-${id}`, singleFile(join(folder, id))));
  const wholes = mapTable(course, (lesson, id) => lazy(`whole-${id}`, lesson));
  const index = Object.values(course).map(entryOf);
  const outlines = byLanguage((language) => mapTable(course, (lesson) => outlineOf(lesson, language)));
  const blurbs = byLanguage((language) =>
    lazy(
      `blurbs-${language}`,
      mapTable(course, (lesson) => blurbOf(lesson, language)),
    ),
  );
  return {
    ...modules,
    whole: `export const lessons = ${literal(course)}`,
    wholes: `export const wholes = ${object(wholes)}`,
    parts: `export const lessons = ${object(parts)}`,
    extras: `export const extras = ${object(extras)}`,
    sources: `export const sources = ${object(sources)}`,
    outlines: `const all = ${literal(outlines)}; export const outlinesIn = (language) => all[language]`,
    index: `export const course = ${literal(index)}; export const blurbs = ${object(blurbs)}`,
  };
}

export function lessonsPlugin(folder: string): Plugin {
  let modules: Table<string> | undefined;
  return {
    name: 'lessons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      modules ??= compile(folder);
      return modules[id.slice(PREFIX.length + 1)];
    },
    configureServer(server) {
      server.watcher.on('all', (_, path) => {
        if (!path.startsWith(folder)) return;
        modules = undefined;
        server.moduleGraph.invalidateAll();
        server.ws.send({ type: 'full-reload' });
      });
    },
  };
}
