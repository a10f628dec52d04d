// A starter in the author's language. Its model is written once, and a table has its comments and titles.
import { STARTERS, type Starter } from '../../lesson/starters/index.ts';
import { own, type Table } from '../../model/json.ts';

const tables = import.meta.glob<Table<string>>('./*.json', { import: 'default' });

/** A title, a piece of work, or a comment with the lines that it runs on to. A hint is a comment of its own. */
const PROSE = /(?<=title: |work: ).+|(?<=# )[A-Z`].*(?:\n *# (?!Hint:|expect:).+)*/g;

/** Puts `translate` of each piece of prose, given as one line, in its place. */
export function reword(text: string, translate: (prose: string) => string | undefined): string {
  return text.replace(PROSE, (prose) => translate(prose.replace(/\n *# /g, ' ')) ?? prose);
}

/** What a language has no words for stays in English. */
export async function starterIn(language: string, starter: Starter): Promise<string> {
  const table = await tables[`./${language}.json`]?.();
  return reword(STARTERS[starter], (prose) => own(table, prose));
}
