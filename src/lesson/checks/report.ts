import type { NameKind, Problem } from '../../model/problem.ts';
import { LIMITS } from '../limits.ts';
import type { Path, ProblemAtPath } from '../problem.ts';
import { noSuch } from '../suggest.ts';

type Names = ReadonlySet<string> | readonly string[];

/** Collects problems. A model is checked under many params, so each place reports only once. */
export class Report {
  readonly #errors = new Map<string, ProblemAtPath>();
  readonly #warnings = new Map<string, ProblemAtPath>();
  /** Kinds of name that a broken part of the lesson may have declared, so that no use of one is called wrong. */
  readonly doubted = new Set<string>();
  /** How many were added, listed or not. */
  errors = 0;

  /** A problem that is costly to make may be a function, which is called only if the problem is listed. */
  add(path: Path, problem: Problem | (() => Problem), atKey = false): void {
    this.errors++;
    record(this.#errors, path, problem, { atKey });
  }

  warn(path: Path, problem: Problem | (() => Problem), atKey = false): void {
    record(this.#warnings, path, problem, { atKey, warning: true });
  }

  /** Reports the name unless it is among those known, and says whether it was. */
  expect(kind: NameKind, name: string, known: Names, path: Path | (() => Path), atKey = false): boolean {
    if ('has' in known ? known.has(name) : known.includes(name)) return true;
    // A name with a variable left in it comes from an `each` that could not be read.
    const excused = this.doubted.has(kind) || (this.doubted.has('variable') && name.includes('<'));
    if (!excused)
      this.add(typeof path === 'function' ? path() : path, () => noSuch(kind, name, [...known]), atKey);
    return false;
  }

  get problems(): ProblemAtPath[] {
    return [...this.#errors.values(), ...this.#warnings.values()];
  }
}

function record(
  into: Map<string, ProblemAtPath>,
  path: Path,
  problem: Problem | (() => Problem),
  rest: Partial<ProblemAtPath>,
): void {
  if (into.size > LIMITS.problems) return;
  const place = JSON.stringify(path);
  if (!into.has(place))
    into.set(place, { path, problem: typeof problem === 'function' ? problem() : problem, ...rest });
}
