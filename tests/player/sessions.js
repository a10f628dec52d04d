// Sessions on the built-in lessons, and on lessons written in a test, with no view.
import { plain } from '../../src/locale/sentence.ts';
import { contentOf, loadBuiltIn } from '../../src/player/content.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { load } from '../support/lesson-text.js';

export async function sessionOn(lesson, link = {}, language = 'en') {
  return new Session(await loadBuiltIn(lesson, language), link);
}

export async function sessionOf(text, link = {}) {
  return new Session(await contentOf(load(text), 'en'), link);
}

export function playToEnd(session) {
  while (session.next());
  return session;
}

export const captionOf = (session) => plain(session.script.body);
