// A private step touches only its member's own context and notebook, so nobody can tell when it was played.
import { accessOf } from '../model/declared.ts';
import { mapTable } from '../model/json.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';

/** Returns a test of whether the member's next move is a private step that no fault could come before. */
export function privateSteps(
  model: Model,
  isAimed: (fault: string) => boolean,
): (state: State, member: string, faultsLeft: boolean) => boolean {
  const steps = mapTable(model.members, ({ turns }, member) =>
    turns.map((turn) =>
      turn.do.map((step) => {
        const { reads, writes } = accessOf(model, member, step);
        const isOwn = [...reads, ...writes].every(({ kind }) => kind === 'fact' || kind === 'note');
        // A decision has several moves, and mail may come in before any step under `between-steps`.
        return isOwn && step.kind !== 'choose' && deliveryTo(model, member) !== 'between-steps';
      }),
    ),
  );
  const isAtRisk = mapTable(model.members, (_, id) => isAimed(`${id}:wipe`) || isAimed(`${id}:stop`));

  return ({ members, broken }, member, faultsLeft) => {
    const { position, life } = members[member]!;
    if (!position || life !== 'alive' || broken.length > 0 || (faultsLeft && isAtRisk[member])) return false;
    return steps[member]![position.turn]![position.step]!;
  };
}
