// The site's routes. All live in the fragment, so the site works under any path and from a file.
import { course } from 'virtual:lessons/index';
import { InputError, requireName } from '../model/input-error.ts';
import { decodeLink, encodeLink, FIX, NAMES, SETTING, type Link } from '../run/link.ts';
import { OFFLINE } from './offline.ts';

export type PageName = 'lessons' | 'challenges' | 'write' | 'checklist' | 'teach';
/** The pages that the header leads to. */
export const PAGES: Exclude<PageName, 'checklist' | 'teach'>[] = ['lessons'];
if (course.some(({ hasChallenges }) => hasChallenges)) PAGES.push('challenges');
if (!OFFLINE) PAGES.push('write');

export const HAS_CHECKLIST = course.some(({ hasAdvice }) => hasAdvice);
const ROUTES = [...PAGES, ...(HAS_CHECKLIST ? ['checklist'] : []), 'teach'];

/** A link to a place in a lesson, or, with `page`, to one of the other pages. */
export interface Address extends Link {
  page?: PageName;
}

export function addressOf({ page, ...link }: Address): string {
  return `#${encodeLink(link)}${page ? `&page=${page}` : ''}`;
}

export function readAddress(fragment: string): Address {
  if (endsInName(fragment)) throw new InputError({ code: 'link.cutOff' });
  const query = new URLSearchParams(fragment.replace(/^#/, ''));
  const page = query.get('page');
  if (page === null) return decodeLink(fragment);
  query.delete('page');
  return { ...decodeLink(query.toString()), page: requireName('page', page, ROUTES) as PageName };
}

/** Whether the address stops in the middle of the name of a part, or before its version. */
function endsInName(fragment: string): boolean {
  const last = fragment.split(/[#&]/).at(-1)!;
  const isCutFrom = (name: string) => name.startsWith(last) && name !== last;
  return last === 'v=' || (last !== '' && [...NAMES, 'moves', 'page', SETTING, FIX].some(isCutFrom));
}
