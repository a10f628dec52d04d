import type { Draft } from 'immer';
import type { Event, EventDetails, EventType } from './events.ts';
import type { Json, Table } from './json.ts';
import type { Model } from './spec.ts';
import type { MemberState, Snapshot, Source, State } from './state.ts';
import type { MemberView } from './view.ts';

/** One move in the making. Rules read `before` and `view`, which never change, and write to `after`. */
export interface Move {
  readonly model: Model;
  readonly member: string;
  readonly view: MemberView;
  readonly before: State;
  readonly after: Draft<State>;
  readonly events: Event[];
}

export function now(move: Move): number {
  return move.before.moves + 1;
}

export function mover(move: Move): Draft<MemberState> {
  return move.after.members[move.member]!;
}

export function emit<T extends EventType>(move: Move, type: T, details: EventDetails[T]): undefined {
  move.events.push({ type, member: move.member, ...details } as Event);
}

export function snapshot(move: Move, facts: Table<Json>): Snapshot {
  return { facts, from: move.member, at: now(move) };
}

/** Leads to the mover's own context. Only `spawn` fills another's. */
export function learn(move: Move, facts: Table<Json>, origin: Omit<Source, 'at'>): void {
  const source = { ...origin, at: now(move) };
  for (const [fact, value] of Object.entries(facts)) mover(move).context[fact] = { value, source };
}
