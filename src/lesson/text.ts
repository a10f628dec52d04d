import type { Lesson, LessonText } from './types.ts';

/** The language in which a reader of this one gets the lesson: the same, or English, or else the one that it has. */
export function languageOfText({ text = {} }: Lesson, language: string): string {
  return [language, 'en', ...Object.keys(text)].find((tag) => text[tag]) ?? 'en';
}

export function textIn(lesson: Lesson, language: string): LessonText {
  return lesson.text?.[languageOfText(lesson, language)] ?? {};
}

/** What a list of lessons says of this one. */
export function blurbOf(lesson: Lesson, language: string): { title: string; promise: string } {
  const { title = lesson.title, promise = '' } = textIn(lesson, language);
  return { title, promise };
}
