// A place in a run, as the text after a URL's `#`.
import { InputError } from '../model/input-error.ts';
import { textOf } from '../model/json.ts';
import type { RunInput } from './run.ts';

const VERSION = 1;
export const SETTING = 'set.';
export const FIX = 'fix.';
// A link with a lesson in it starts with the one and ends with the other, so a cut shows wherever it falls.
const OWN = 'own';
const END = '.end';

export interface Link extends Omit<RunInput, 'exact'> {
  lesson?: string;
  /** A lesson of the link's own, in place of a built-in one. See packed-lesson.ts. */
  packed?: string;
  at?: string;
  lang?: string;
}

/** The link that opens a lesson: it carries the lesson, or else names it. */
export function linkTo({ lesson, packed }: { lesson: { id: string }; packed?: string }): Link {
  return packed ? { packed } : { lesson: lesson.id };
}

export const NAMES = ['lesson', 'scenario', 'challenge', 'at', 'lang'] as const;

export function encodeLink(link: Link): string {
  const { lesson, packed, scenario, set = {}, challenge, fix = {}, moves = [], at, lang } = link;
  const settings = Object.entries(set).map(([param, option]) => [SETTING + param, textOf(option)]);
  const fields = [
    ...Object.entries({ [OWN]: packed && '1', v: String(VERSION), lesson, scenario, challenge }),
    ...settings,
    ...Object.entries(fix).map(([turn, steps]) => [FIX + turn, steps.join()]),
    ...Object.entries({ moves: moves.length > 0 ? moves.map(escapeCommas).join() : undefined, at, lang }),
    ['packed', packed && packed + END],
  ];
  const query = new URLSearchParams(
    fields.filter((field): field is [string, string] => field[1] !== undefined),
  );
  // Both are legal in a fragment, and a link stays readable with them.
  return query.toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
}

/** Reads a link, with or without its `#`. One without a version is of the first. */
export function decodeLink(fragment: string): Link {
  const text = fragment.replace(/^#/, '');
  const query = new URLSearchParams(text);
  const packed = query.get('packed');
  if (packed === null ? text && OWN.startsWith(text.slice(0, OWN.length)) : !packed.endsWith(END))
    throw new InputError({ code: 'link.cutOff' });
  const version = query.get('v') ?? '1';
  if (version !== String(VERSION)) {
    throw new InputError({ code: 'link.version', found: version, known: VERSION });
  }

  const link: Link = {};
  for (const [key, value] of query) {
    const name = NAMES.find((candidate) => candidate === key);
    if (name) link[name] = value;
    else if (key === 'packed') link.packed = value.slice(0, -END.length);
    else if (key === 'moves') link.moves = value ? value.split(',').map(unescapeCommas) : [];
    else if (key.startsWith(SETTING)) link.set = { ...link.set, [key.slice(SETTING.length)]: value };
    else if (key.startsWith(FIX))
      link.fix = { ...link.fix, [key.slice(FIX.length)]: value ? value.split(',') : [] };
    else if (key !== 'v' && key !== OWN) {
      const parts = ['v', ...NAMES, 'moves', `${SETTING}PARAM`, `${FIX}TURN`].join(', ');
      throw new InputError({ code: 'link.unknownPart', key, parts });
    }
  }
  return link;
}

// Ids hold no comma, but the facts, files and options that an action names may.
const escapeCommas = (entry: string) => entry.replace(/[%,]/g, encodeURIComponent);
const unescapeCommas = (entry: string) => entry.replace(/%25|%2C/g, decodeURIComponent);
