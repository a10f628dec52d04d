// Who holds which lock, and who waits for it.
import { own } from './json.ts';
import type { Model } from './spec.ts';
import type { State } from './state.ts';
import { lockAwaited } from './turns.ts';

export interface LockWait {
  member: string;
  lock: string;
  /** It need not be alive. */
  holder: string;
}

/** The members whose next step takes a lock that another holds, in declared order. */
export function lockWaits(model: Model, state: State): LockWait[] {
  return Object.keys(model.members).flatMap((member) => {
    const lock = lockAwaited(model, state, member);
    return lock === undefined ? [] : { member, lock, holder: own(state.locks, lock)! };
  });
}

export function locksHeldBy({ locks }: State, member: string): string[] {
  return Object.keys(locks).filter((lock) => locks[lock] === member);
}
