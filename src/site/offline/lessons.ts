// In an exported file, this stands in for the `virtual:lessons` modules: its own lessons are the built-in ones.
import { compileMarkdown, type Prose } from '../../lesson/markdown.ts';
import { mapTable } from '../../model/json.ts';
import { blurbOf, textIn } from '../../lesson/text.ts';
import { byLanguage } from '../../locale/language.ts';
import type { LessonText, Lesson } from '../../lesson/types.ts';
import { EDITION_ID, type Edition } from '../../course/offline-file.ts';
import { entryOf, outlineOf } from '../../course/outline.ts';

export const edition = JSON.parse(document.getElementById(EDITION_ID)!.textContent) as Edition;
const held = Object.fromEntries(edition.lessons.map((lesson) => [lesson.id, lesson]));

const lazy =
  <T>(make: () => T) =>
  () =>
    Promise.resolve({ default: make() });

const eachText = <T>(lesson: Lesson, pick: (text: LessonText) => T) =>
  byLanguage((language) => pick(textIn(lesson, language)));

function leadsOutside(href: string): boolean {
  const named = href.startsWith('#') ? new URLSearchParams(href.slice(1)).get('lesson') : null;
  return named !== null && !Object.hasOwn(held, named);
}

/** A link to a lesson that the file lacks becomes its own words. */
function withinFile(nodes: Prose[]): Prose[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string' || node.tag === 'figure') return node;
    const children = withinFile(node.children);
    return node.tag === 'a' && leadsOutside(node.href) ? children : { ...node, children };
  });
}

const prose = (markdown = '') => lazy(() => withinFile(compileMarkdown(markdown)));

export const lessons: typeof import('virtual:lessons/parts').lessons = mapTable(held, (lesson) => ({
  lesson: lazy(() => lesson),
  text: eachText(lesson, (text) => lazy(() => text)),
}));

export const extras: typeof import('virtual:lessons/extras').extras = mapTable(held, (lesson) => ({
  challenges: eachText(lesson, ({ challenges = {} }) => lazy(() => challenges)),
  article: eachText(lesson, ({ article }) => prose(article)),
  notes: eachText(lesson, ({ notes }) => prose(notes)),
}));

export const course: typeof import('virtual:lessons/index').course = edition.lessons.map(entryOf);

export const outlinesIn: typeof import('virtual:lessons/outlines').outlinesIn = (language) =>
  mapTable(held, (lesson) => outlineOf(lesson, language));

export const blurbs: typeof import('virtual:lessons/index').blurbs = byLanguage((language) =>
  lazy(() => mapTable(held, (lesson) => blurbOf(lesson, language))),
);
