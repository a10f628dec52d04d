// Errors are thrown in English, which is what programs and the command line get. A catalogue rewords them for a reader.
import type { Table } from '../../model/json.ts';

export interface Catalogue {
  /** By the English. `{name}` is copied as it stands, and `{>name}` is looked up in turn. */
  clauses: Table<string>;
  /** Joins the clauses of a message, which English parts with semicolons. */
  sentence(clauses: string[]): string;
  aside(clause: string, aside: string): string;
}

const SLOT = /\{(>?)(\w+)\}/g;
const PLACE = /^.*?:\d+:\d+: /;
/** Up to a semicolon that is not in code or brackets. */
const CLAUSE = /((?:`[^`]*`|\([^()]*\)|(?!; ).)+)(?:; |$)/g;
const ASIDE = /^(.+) \(([^()]+)\)$/;
/** Messages quote what users wrote, so the work of matching one is bounded. */
const LONGEST_LINE = 3000;

/** A clause that the catalogue lacks stays in English, so that nothing is lost. */
export function translator(catalogue: Catalogue): (message: string) => string {
  const rules = Object.entries(catalogue.clauses).map(([english, wording]) => ({
    pattern: patternOf(english),
    wording,
  }));

  function lookUp(english: string): string | undefined {
    for (const { pattern, wording } of rules) {
      const match = pattern.exec(english);
      if (!match) continue;
      const parts = Array.from(wording.matchAll(SLOT), ([, nested, name]) => {
        const part = match.groups![name!]!;
        return nested ? lookUp(part) : part;
      });
      if (!parts.includes(undefined)) return wording.replace(SLOT, () => parts.shift()!);
    }
    return undefined;
  }

  const clausesOf = (text: string) => Array.from(text.matchAll(CLAUSE), ([, clause]) => clause!);

  function reword(clause: string): string {
    const [, main, aside] = ASIDE.exec(clause) ?? [];
    const remarks = clausesOf(aside ?? '').map(lookUp);
    if (main && remarks.every((remark) => remark !== undefined))
      return catalogue.aside(lookUp(main) ?? main, catalogue.sentence(remarks));
    return lookUp(clause) ?? clause;
  }

  function rewordLine(line: string): string {
    if (line.length > LONGEST_LINE) return line;
    const [place = ''] = PLACE.exec(line) ?? [];
    const english = clausesOf(line.slice(place.length));
    const reworded = english.map(reword);
    return reworded.every((clause, index) => clause === english[index])
      ? line
      : place + catalogue.sentence(reworded);
  }

  return (message) => message.split('\n').map(rewordLine).join('\n');
}

function patternOf(english: string): RegExp {
  const source = english.replace(
    new RegExp(`${SLOT.source}|[$()*+.?[\\\\\\]^{|}]`, 'g'),
    (special, _, name?: string) => (name ? `(?<${name}>.*?)` : `\\${special}`),
  );
  return new RegExp(`^${source}$`);
}
