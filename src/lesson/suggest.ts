import { closest, distance } from 'fastest-levenshtein';
import type { NameKind, Problem } from '../model/problem.ts';

const MOST_LISTED = 30;
const LONGEST_NAME = 80;

export const shortened = (name: string) =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;

/** Without the differences of case and of full-width letters. */
const fold = (name: string) => name.normalize('NFKC').toLowerCase();

/** The known name that this one is most likely a slip for. */
export function nearMiss(name: string, known: readonly string[]): string | undefined {
  const most = Math.min(2, name.length / 2);
  const alike = known.filter((other) => Math.abs(other.length - name.length) <= most);
  if (alike.length === 0 || name.length > LONGEST_NAME) return undefined;
  const folded = alike.map(fold);
  const best = closest(fold(name), folded);
  return distance(fold(name), best) <= most ? alike[folded.indexOf(best)] : undefined;
}

/** What would be right in place of a wrong name: its near miss, or else the choices. */
export function remedy(name: string, known: readonly string[]): Problem {
  if (known.length === 0) return { code: 'remedy.noneDeclared' };
  const near = nearMiss(name, known);
  if (near?.toLowerCase() === name.toLowerCase()) return { code: 'remedy.otherCase', name: near };
  if (near !== undefined) return { code: 'remedy.near', name: near };
  const listed = known.slice(0, MOST_LISTED).map(shortened).join(', ');
  return { code: 'remedy.oneOf', names: known.length > MOST_LISTED ? `${listed}, …` : listed };
}

/** Offers the near miss of a name if it has one, and otherwise this remedy. */
export function nearMissOr(name: string, known: readonly string[], otherwise: Problem): Problem {
  const near = nearMiss(name, known);
  return near ? { code: 'remedy.near', name: near } : otherwise;
}

export function noSuch(kind: NameKind, name: string, known: readonly string[]): Problem {
  return { code: `noSuch.${kind}`, name: shortened(name), remedy: remedy(name, known) };
}
