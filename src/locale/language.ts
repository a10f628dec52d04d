// The languages are the folders of locales/.
import { LANGUAGE_NAMES, LANGUAGES } from './compiled/languages.ts';

export { LANGUAGE_NAMES, LANGUAGES };
export type Language = (typeof LANGUAGES)[number];

/** A table with an entry for every language. */
export function byLanguage<T>(make: (language: Language) => T): Record<Language, T> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<Language, T>;
}

const primary = (tag: string) => tag.toLowerCase().split('-')[0];

/** The language that serves a reader of this tag: the very one, or else a variety of it. */
export function languageFor(tag: string): Language | undefined {
  return (
    LANGUAGES.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
    LANGUAGES.find((language) => primary(language) === primary(tag))
  );
}

/** The first of the tags that we speak; English if there is none. */
export function matchLanguage(tags: readonly string[]): Language {
  return tags.map(languageFor).find((language) => language !== undefined) ?? 'en';
}
