import type { Problem } from './problem.ts';
import type { Unknown } from './unknown.ts';

/** Something that a user gave cannot be used. `message` is for debugging; narrate/problems.ts has the words. */
export class InputError extends Error {
  override name = 'InputError';
  readonly problem: Problem;
  readonly unknown: Unknown | undefined;

  constructor(problem: Problem, unknown?: Unknown) {
    super(JSON.stringify(problem));
    this.problem = problem;
    this.unknown = unknown;
  }
}

export function unknownName(kind: Unknown['kind'], name: string, known: string[]): InputError {
  const remedy: Problem =
    known.length > 0 ? { code: 'remedy.oneOf', names: known.join(', ') } : { code: 'remedy.none' };
  return new InputError({ code: `noSuch.${kind}`, name, remedy }, { kind, name, known });
}

/** Returns the name if it is one of those known. */
export function requireName(kind: Unknown['kind'], name: string, known: string[]): string {
  if (!known.includes(name)) throw unknownName(kind, name, known);
  return name;
}
