import { textOf, type Scalar, type Table } from '../../model/json.ts';
import type { NameKind, Problem } from '../../model/problem.ts';
import { LIMITS } from '../limits.ts';
import type { Path, ProblemAtPath } from '../problem.ts';
import { noSuch, shortened } from '../suggest.ts';

type Names = ReadonlySet<string> | readonly string[];

/** Collects problems. A model is checked under many params, so each place reports only once. */
export class Report {
  readonly #errors = new Map<string, ProblemAtPath>();
  readonly #warnings = new Map<string, ProblemAtPath>();
  /** Kinds of name that a broken part of the lesson may have declared, so that no use of one is called wrong. */
  readonly doubted = new Set<string>();
  /** How many were added, listed or not. */
  errors = 0;
  /** Told of the place of each error, while several choices of params are being checked. */
  #onError: ((place: string) => void) | undefined;

  /** A problem that is costly to make may be a function, which is called only if the problem is listed. */
  add(path: Path, problem: Problem | (() => Problem), atKey = false): void {
    this.errors++;
    record(this.#errors, path, problem, { atKey });
    this.#onError?.(JSON.stringify(path));
  }

  /** Checks each choice of params. An error that only some of them have then names one that has it. */
  underEach(choices: Table<Scalar>[], check: (choice: Table<Scalar>) => void): void {
    const earlier = new Set(this.#errors.keys());
    const failing = new Map<string, Set<Table<Scalar>>>();
    for (const choice of choices) {
      this.#onError = (place) => {
        if (this.#errors.has(place) && !earlier.has(place))
          failing.set(place, (failing.get(place) ?? new Set()).add(choice));
      };
      check(choice);
    }
    this.#onError = undefined;
    for (const [place, some] of failing) {
      if (some.size === choices.length) continue;
      const error = this.#errors.get(place)!;
      error.problem = { code: 'model.underParams', cause: error.problem, choice: spelt([...some]) };
    }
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

/** The options that all of these choices share, or else the whole of the first. */
function spelt(choices: Table<Scalar>[]): string {
  const first = Object.entries(choices[0]!);
  const shared = first.filter(([param, option]) => choices.every((choice) => choice[param] === option));
  const named = shared.length > 0 ? shared : first;
  return named.map(([param, option]) => `${shortened(param)}=${shortened(textOf(option))}`).join(', ');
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
