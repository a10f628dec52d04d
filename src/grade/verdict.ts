// What the result of a search amounts to. Nothing else decides that a team works in every order.
import type { Ending, SearchResult, Witness } from '../explore/result.ts';
import type { Table } from '../model/json.ts';
import { ENDINGS } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';

/** An order that the search found. A `loop` can go on for ever, though another order might end it. */
export interface Example extends Witness {
  ending: Ending | 'loop';
  /** The rule that it breaks, if that is what it is an example of. */
  rule?: string;
  /** The check that it leaves failed, although it passes. */
  check?: string;
}

export interface Failure extends Example {
  ending: Exclude<Example['ending'], 'pass'>;
}

/** Whether the team works in every order, in only some, or in none. */
export type Verdict = 'always' | 'sometimes' | 'never' | 'unknown';

export function examplesIn({ outcomes, loop, broken, failedChecks = {} }: SearchResult): Example[] {
  const endings: Table<Witness | undefined> = { ...outcomes, loop };
  return [
    ...[...ENDINGS, 'loop' as const].flatMap((ending) => {
      const witness = endings[ending];
      return witness ? { ending, ...witness } : [];
    }),
    ...Object.entries(broken).map(([rule, witness]): Example => ({ ending: 'fail', rule, ...witness })),
    ...Object.entries(failedChecks).map(([check, witness]): Example => ({
      ending: 'pass',
      check,
      ...witness,
    })),
  ];
}

export const isFailure = (example: Example): example is Failure => example.ending !== 'pass';

/** Tells an example from the others of its search, and stays the same when a shorter order is found for it. */
export const keyOf = ({ ending, rule, check }: Example): string => JSON.stringify([ending, rule, check]);

/** A search that was cut can show that a team fails, but neither that it always does nor that it cannot. */
export function verdictOn(result: SearchResult): Verdict {
  if (!examplesIn(result).some(isFailure)) return result.complete ? 'always' : 'unknown';
  return result.complete && !result.outcomes.pass ? 'never' : 'sometimes';
}

/** Whether the team is said to work although nothing says what it should achieve. */
export function lacksGoal(model: Model, result: SearchResult): boolean {
  return !model.goal && (verdictOn(result) === 'always' || examplesIn(result).some(({ check }) => check));
}
