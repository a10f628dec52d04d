// Why a run that has stalled cannot go on.
import type { Sentence } from '../locale/sentence.ts';
import { taskInHand } from '../model/board.ts';
import type { LockWait } from '../model/locks.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { waitsIn } from '../run/waits.ts';
import type { Labels } from './labels.ts';

export function describeWait(
  { member, lock, holder }: LockWait,
  { members }: State,
  labels: Labels,
): Sentence {
  return labels.phrases.ending.waits.parts({
    member: labels.member(member),
    lock: labels.lock(lock),
    holder: labels.member(holder),
    life: members[holder]!.life,
  });
}

/** Who waits for which lock, and who has gone with a task in hand. */
export function describeStandstill(model: Model, state: State, labels: Labels): Sentence[] {
  const { ending } = labels.phrases;
  const waits = waitsIn(model, state);
  const orphans = Object.entries(state.members).flatMap(([member, { life }]) => {
    const task = life === 'alive' ? undefined : taskInHand(state.board, member);
    return task === undefined
      ? []
      : [ending.orphan.parts({ member: labels.member(member), task: labels.task(task), life })];
  });
  return [
    ...waits.map((wait) => describeWait(wait, state, labels)),
    ...(waits.some(({ deadlocked }) => deadlocked) ? [[ending.deadlock]] : []),
    ...orphans,
  ];
}
