// A lesson's article and teaching notes. The build compiles those of the course, and any other is compiled when it is shown.
import type { Prose } from '../lesson/markdown.ts';
import type { Content } from '../player/content.ts';
import { loaded } from '../player/not-loaded.ts';
import { inSlices } from '../player/slices.ts';
import { decodeLink } from '../run/link.ts';
import { addressOf } from './address.ts';

type Part = 'article' | 'notes';

async function load({ lesson, language, text, packed }: Content, part: Part): Promise<Prose[]> {
  if (!packed) {
    const { extras } = await import('virtual:lessons/extras');
    return (await extras[lesson.id]?.[part][language]?.())?.default ?? [];
  }
  const markdown = text[part];
  return markdown ? inSlices((await import('../lesson/markdown.ts')).compilingMarkdown(markdown)) : [];
}

export function loadProse(content: Content, part: Part): Promise<Prose[]> {
  return loaded(load(content, part));
}

/** Completes a link in a lesson's prose, which may leave out the lesson and the language. */
export function addressFrom({ lesson, language, packed }: Content, fragment: string): string {
  try {
    const { lesson: named = lesson.id, ...place } = decodeLink(fragment);
    const which = packed && named === lesson.id ? { packed } : { lesson: named };
    return addressOf({ ...which, ...place, lang: language });
  } catch {
    // Whoever follows it is told what is wrong with it.
    return fragment;
  }
}
