import type { Lesson, LessonText } from './types.ts';

/** A lesson's text in this language, or else in the one that it has. */
export function textIn({ text = {} }: Lesson, language: string): LessonText {
  return text[language] ?? text.en ?? Object.values(text)[0] ?? {};
}
