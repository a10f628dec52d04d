// An index of the scripts: for each place, who touches it and where.
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model } from '../model/spec.ts';
import type { MemberState } from '../model/state.ts';
import { answerEver } from './conditions.ts';
import { footprintOf, takingMail, type Footprint } from './footprint.ts';

export interface Use {
  member: string;
  writes: boolean;
  /** Whether the member can get here without starting any turn. */
  isDue(self: MemberState): boolean;
  /** Otherwise, the turn that it would have to start. */
  turn?: number;
}

/** Leaves out the turns and steps that the params rule out. */
export function indexUses(model: Model): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const [member, { turns }] of Object.entries(model.members)) {
    function note({ reads, writes, teaches }: Footprint, isDue: Use['isDue'], turn?: number): void {
      for (const place of new Set([...reads, ...writes, ...teaches])) {
        if (!uses.has(place)) uses.set(place, []);
        uses
          .get(place)!
          .push({ member, writes: writes.includes(place) || teaches.includes(place), isDue, turn });
      }
    }

    note(takingMail(member), watchesMail(model, member));
    for (const [turn, { when, do: steps }] of turns.entries()) {
      const { holds, restsOn } = answerEver(model, when);
      if (holds === false) continue;
      note({ reads: restsOn, writes: [], teaches: [] }, ({ spent }) => !spent[turn]);
      for (const [index, step] of steps.entries()) {
        if (answerEver(model, step.if).holds === false) continue;
        note(
          footprintOf(model, member, step),
          ({ position }) => position?.turn === turn && position.step <= index,
          turn,
        );
      }
    }
  }
  return uses;
}

/** Whether a member may look in its mailbox again even if nothing more is sent to it. */
export function watchesMail(model: Model, member: string): (self: MemberState) => boolean {
  const possible = model.members[member]!.turns.map(({ when }) => answerEver(model, when).holds !== false);
  return ({ mailbox, position, spent }) =>
    mailbox.length > 0 ||
    (position !== null && deliveryTo(model, member) === 'between-steps') ||
    possible.some((may, turn) => may && !spent[turn]);
}
