import type { Lesson, LessonText } from './types.ts';

/** The language in which a reader of this one gets the lesson: the same, or English, or else the one that it has. */
export function languageOfText({ text = {} }: Lesson, language: string): string {
  return [language, 'en', ...Object.keys(text)].find((tag) => text[tag]) ?? 'en';
}

export function textIn(lesson: Lesson, language: string): LessonText {
  return lesson.text?.[languageOfText(lesson, language)] ?? {};
}

export function titleOf({ lesson, text }: { lesson: Lesson; text: LessonText }): string {
  return text.title ?? lesson.title;
}

/** What a list of lessons says of this one. */
export function blurbOf(lesson: Lesson, language: string): { title: string; promise: string } {
  const text = textIn(lesson, language);
  return { title: titleOf({ lesson, text }), promise: text.promise ?? '' };
}
