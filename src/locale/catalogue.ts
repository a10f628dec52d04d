// Each file of locales/en is a catalogue, which tools/locales compiles into three kinds of module:
//   compiled/NAME.js      loads one language on demand, for pages
//   compiled/en/NAME.js   English, at once
//   compiled/all/NAME.js  every language, at once, for the command line and the API
import type { Language } from './language.ts';

export type Catalogue<Messages> = Record<Language, () => Promise<{ default: Messages }>>;

export async function loadCatalogue<Messages>(
  catalogue: Catalogue<Messages>,
  language: Language,
): Promise<Messages> {
  return (await catalogue[language]()).default;
}
