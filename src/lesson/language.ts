import { LANGUAGES, type Language } from '../locale/language.ts';
import { requireName } from '../model/input-error.ts';

/** Throws an InputError unless the tag is exactly that of one of our languages. */
export function requireLanguage(tag: string): Language {
  return requireName('language', tag, [...LANGUAGES]) as Language;
}
