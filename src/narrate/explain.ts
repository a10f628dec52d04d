import { loadCatalogue } from '../locale/catalogue.ts';
import catalogue from '../locale/compiled/problems.js';
import type { Language } from '../locale/language.ts';
import { InputError } from '../model/input-error.ts';
import { wordError } from './problems.ts';

/** Says what went wrong, and loads the words only now. If they do not load, English or the bare code has to do. */
export async function explain(error: unknown, language: Language): Promise<string> {
  if (!(error instanceof InputError)) return error instanceof Error ? error.message : String(error);
  const words = await loadCatalogue(catalogue, language).catch(() => undefined);
  if (words) return wordError(error, words);
  return language === 'en' ? error.message : explain(error, 'en');
}
