// All that a page says around the player, in one language.
import { blurbs } from 'virtual:lessons/index';
import { loadCatalogue } from '../locale/catalogue.ts';
import classroomCatalogue from '../locale/compiled/classroom.js';
import editorCatalogue from '../locale/compiled/editor.js';
import exportCatalogue from '../locale/compiled/export.js';
import siteCatalogue from '../locale/compiled/site.js';
import type { Language } from '../locale/language.ts';
import { loaded } from '../player/not-loaded.ts';

export type PageWords = Awaited<ReturnType<typeof loadPageWords>>;

export async function loadPageWords(language: Language) {
  const [site, editor, { present, progress }, { share, takeAway }, lessons] = await loaded(
    Promise.all([
      loadCatalogue(siteCatalogue, language),
      loadCatalogue(editorCatalogue, language),
      loadCatalogue(classroomCatalogue, language),
      loadCatalogue(exportCatalogue, language),
      loadCatalogue(blurbs, language),
    ]),
  );
  return { language, site, editor, present, progress, share, takeAway, lessons };
}
