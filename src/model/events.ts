import type { Json, Table } from './json.ts';
import type { Ruling, Status, StepKind } from './spec.ts';
import type { Fact, Message } from './state.ts';

export type RefusalCode =
  | 'task-exists'
  | 'no-such-task'
  | 'already-claimed'
  | 'blocked'
  | 'not-owner'
  | 'wrong-state'
  | 'not-approved'
  | 'not-executor'
  | 'not-resource-owner'
  | 'own-receipt'
  | 'not-verifier'
  | 'verdict-final'
  | 'not-arbiter'
  | 'no-receipt'
  | 'out-of-turn'
  | 'discussion-closed'
  | 'cannot-read'
  | 'cannot-write'
  | 'cannot-message'
  | 'no-tool'
  | 'nothing-ready'
  | 'changed'
  | 'not-holder'
  | 'none-left'
  | 'mailbox-full'
  | 'too-large';

export interface Refusal<Code extends RefusalCode = RefusalCode> {
  code: Code;
  /** The task, file, member, group, lock or tool that the refusal is about. */
  subject?: string;
}

/** Each kind of event, with what it records besides the member. */
export interface EventDetails {
  /** `turn` is null when no turn starts; `mail` counts the messages that were waiting. */
  boundary: { turn: number | null; mail: number };
  /** The turn that the boundary started is a timeout. */
  'timed-out': { turn: number };
  delivered: { message: Message; replaced: Table<Json> };
  ignored: { message: Message };
  'turn-ended': object;
  refused: Refusal & { step: StepKind };

  created: { tasks: string[] };
  claimed: { task: string; brief: Table<Json>; resumed: boolean };
  completed: { task: string };
  /** `owner` had the task, and is not told. */
  released: { task: string; owner: string };
  unblocked: { task: string };
  sent: { to: string; message: Message };
  /** Each recipient's copy follows as `sent`. */
  broadcast: { group: string; recipients: string[]; facts: Table<Json> };
  read: { facts: Table<Json>; files: Table<string> };
  wrote: { files: Table<Json> };
  swapped: { file: string; old: Json; value: Json };
  /** `files` has the new totals. */
  added: { amounts: Table<number>; files: Table<Json> };
  noted: { facts: Table<Json> };
  forgot: { facts: string[] };
  checked: { name: string; value: Json; expected: Json; passed: boolean };
  worked: { activity: string };
  chose: { param: string; option: Json };
  remembered: { facts: Table<Json> };
  restarted: object;

  /** `again` if the member held the lock already. */
  locked: { lock: string; again: boolean };
  unlocked: { lock: string };
  /** `discarded` is the mail that had queued for the newcomer. */
  spawned: { newcomer: string; facts: Table<Json>; discarded: Message[] };
  exited: object;
  /** The last event of a run. */
  broke: { rules: string[] };

  spoke: { facts: Table<Json> };
  adjourned: object;
  proposed: { task: string; status: Status };
  approved: { task: string };
  rejected: { task: string };
  preapproved: { task: string };
  reported: { task: string; facts: Table<Json> };
  inspected: { task: string; facts: Table<Json> };
  judged: { task: string; passed: boolean; status: Status; evidence: Table<Fact> };
  escalated: { task: string; to: string };
  ruled: { task: string; ruling: Ruling; status: Status };

  /** In a fault on a message, `to` is the member that it was meant for. Mail to nobody is `dropped` too. */
  dropped: { to: string; message: Message };
  duplicated: { to: string; message: Message };
  misaddressed: { to: string; instead: string; message: Message };
  /** A further copy of a duplicated message reaches the mailbox. */
  echoed: { message: Message };
  wiped: object;
  stopped: object;
}

export type EventType = keyof EventDetails;
export type Event<T extends EventType = EventType> = {
  [P in T]: { type: P; member: string } & EventDetails[P];
}[T];

export function eventsOf<T extends EventType>(events: readonly Event[], ...types: T[]): Event<T>[] {
  return events.filter((event) => (types as EventType[]).includes(event.type)) as Event<T>[];
}
