// What members wait for: a lock that another holds, or the end of their own patience.
import { holds } from '../model/evaluate.ts';
import { lockWaits, type LockWait } from '../model/locks.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { isAlive, memberView } from '../model/view.ts';

export interface Wait extends LockWait {
  /** The holder waits, perhaps by way of others, for a lock that this member holds. */
  deadlocked: boolean;
  /** Waiting will not help: it is a deadlock, the holder is gone, or nobody can move. */
  inVain: boolean;
}

export function waitsIn(model: Model, state: State): Wait[] {
  const waits = lockWaits(model, state);
  const holderFor = new Map(waits.map(({ member, holder }) => [member, holder]));
  const isStalled = waits.length > 0 && outcomeOf(model, state) === 'stalled';
  return waits.map((wait) => {
    const chain = new Set([wait.holder]);
    // The loop also visits the members that it adds.
    for (const holder of chain) chain.add(holderFor.get(holder) ?? holder);
    const deadlocked = chain.has(wait.member);
    return { ...wait, deadlocked, inVain: deadlocked || isStalled || !isAlive(state, wait.holder) };
  });
}

/** Whether the member is between turns, and has a timeout turn that needs only for its wait to run out. */
export function mayTimeOut(model: Model, state: State, member: string): boolean {
  const { life, position, spent } = state.members[member]!;
  return (
    life === 'alive' &&
    !position &&
    model.members[member]!.turns.some(
      ({ timeout, when }, turn) => timeout && !spent[turn] && holds(when, memberView(model, state, member)),
    )
  );
}
