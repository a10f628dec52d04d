// The core of both plugins: a fence becomes the element with a still inside it, or fails the build.
import { linkOf } from '../embed/attributes.ts';
import type { Attributes } from '../embed/contract.ts';
import { requireLanguage } from '../lesson/language.ts';
import {
  formatProblem,
  formatWarning,
  LessonError,
  type LocatedProblem,
  type Place,
} from '../lesson/problem.ts';
import { languageFor, matchLanguage, type Language } from '../locale/language.ts';
import { InputError } from '../model/input-error.ts';
import { mapTable } from '../model/json.ts';
import { worded } from '../narrate/english.ts';
import * as reported from '../narrate/public-errors.ts';
import { encodeLink } from '../run/link.ts';
import { openPacked, pack } from '../run/packed-lesson.ts';
import { checkClaims } from './claims.ts';
import { NAME, readAttributes } from './info.ts';
import type { Options } from './options.ts';
import { shownBy } from './shown.ts';
import { lessonOf } from './source.ts';
import { stillOf } from './still.ts';
import { tag, type Tag } from './tag.ts';

export interface Fence {
  /** What follows our name on the first line. */
  meta: string;
  body: string;
  place: Place;
}

/** A host renders a page for the server, for the browser and for its search, and one warning is enough. */
const warned = new Set<string>();

/** Throws a LessonError, each of whose problems starts with a place in the page. */
export function elementFor({ meta, body, place }: Fence, options: Options): Tag {
  try {
    const attributes = readAttributes(meta);
    const source = lessonOf(attributes, body, place);
    const still = stillOf(shownBy(attributes, source.lesson), languageOf(attributes, options, place.file));
    if ('text' in source) for (const warning of checkClaims(source)) warn(inPage(warning, place));
    const given = 'text' in source ? carrying(source.text, attributes) : attributes;
    // Frameworks drop a flag whose value is empty.
    const properties = mapTable(given, (value) => value || 'true');
    return tag(NAME, properties, still);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new reported.LessonError(
      error instanceof LessonError
        ? error.problems.map((problem) => inPage(problem, place))
        : [worded({ ...place, problem: error.problem })],
    );
  }
}

function languageOf({ lang }: Attributes, options: Options, page: string): Language {
  if (lang) return languageFor(lang) ?? requireLanguage(lang);
  return matchLanguage([(typeof options.lang === 'function' ? options.lang(page) : options.lang) ?? 'en']);
}

/** The lesson travels in `link`, so there is nothing to fetch, and none of its text for a host to misread. */
function carrying(text: string, { src, link, ...attributes }: Attributes): Attributes {
  const packed = pack(text);
  // A folder may be too large as one text, though each of its files is not.
  openPacked(packed);
  return { ...attributes, link: `#${encodeLink({ ...linkOf({ link }), lesson: undefined, packed })}` };
}

/** A problem in the fence's body has its own place in the page. One in another file is told at the fence. */
function inPage(located: LocatedProblem, fence: Place): reported.WordedProblem {
  const problem = worded(located);
  if (problem.file !== fence.file) return { ...fence, message: formatProblem(problem) };
  if (problem.line <= fence.line) return { ...problem, ...fence };
  return { ...problem, column: problem.column + fence.column - 1 };
}

function warn(warning: reported.WordedProblem): void {
  const line = formatWarning(warning);
  if (!warned.has(line)) console.warn(line);
  warned.add(line);
}
