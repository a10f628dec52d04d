// The site as one HTML file: a built template, which holds no lesson, and the lessons as data in it.
import type { Lesson } from '../lesson/types.ts';
import { withoutAnswers } from '../lesson/without-answers.ts';
import { InputError } from '../model/input-error.ts';
import type { Link } from '../run/link.ts';

/** What one file holds. */
export interface Edition {
  lessons: Lesson[];
  /** Where it opens. */
  start: Link;
  /** It is the page of a SCORM package, and reports to an LMS. */
  scorm?: true;
}

export const EDITION_ID = 'edition';
/** Relative to the site, and to dist/. */
export const TEMPLATE_PATH = 'offline/template.html';
/** The template has this element, empty, before any script. */
export const EDITION_TAG = `<script type="application/json" id="${EDITION_ID}">`;

export function offlineFile(template: string, { lessons, ...rest }: Edition): string {
  if (!template.includes(EDITION_TAG))
    throw new InputError({ code: 'export.damagedTemplate', path: TEMPLATE_PATH });
  // With no `<` in it, nothing in a lesson can end the element or open a comment.
  const data = JSON.stringify({ lessons: lessons.map(withoutAnswers), ...rest }).replaceAll('<', '\\u003c');
  return template.replace(EDITION_TAG, (tag) => tag + data);
}
