// How much of a run a figure shows. The widget and the docs plugins refuse the same attributes.
import type { Figure } from '../lesson/types.ts';
import { InputError, requireName } from '../model/input-error.ts';
import { namesIn } from '../player/layout.ts';
import { requireMove } from '../run/moments.ts';
import type { Run } from '../run/run.ts';
import type { Attributes } from './contract.ts';

interface Bounds {
  first: number;
  last: number;
  /** The members to draw, if not all. */
  members: string[] | undefined;
}

/** Throws an InputError on a place or a member that the run lacks, and on places in the wrong order. */
export function boundsOf(run: Run, figure: Figure, from: string, attributes: Attributes): Bounds {
  const to = attributes.to ?? figure.to ?? 'end';
  const [first, last] = [requireMove(run, from), requireMove(run, to)];
  if (first > last) throw new InputError({ code: 'figure.backwards', from, to });
  const team = Object.keys(run.model.members);
  const members = namesIn(attributes.members)?.map((member) => requireName('member', member, team));
  return { first, last, members: members ?? figure.members };
}
