// What the model runs: one lesson under one choice of params, with nothing left to expand.
import type { Scalar, Table } from './json.ts';

export type Value =
  | Scalar
  | Value[]
  | { param: string }
  | { record: Table<Value> }
  | { get: [Value, Value] }
  | { merge: Value[] }
  | { sum: Value[] }
  | { file: string }
  | { owner: string };

export type Condition = Test | { not: Condition } | { all: Condition[] } | { any: Condition[] };

/** A condition that holds no other. Its task or member, like that of `owner`, is spelt as a value: it may be a `$fact`. */
export type Test =
  | { equal: [Value, Value] }
  | { atLeast: [Value, Value] }
  | { atMost: [Value, Value] }
  | { knows: string }
  | { received: string }
  | { ready: string }
  | { done: string }
  | { status: [string, Status] }
  | { awaits: string }
  | { alive: string }
  | { floor: string }
  | { passed: string };

export const STATUSES = [
  'pending',
  'in_progress',
  'completed',
  'awaiting_approval',
  'approved',
  'rejected',
  'running',
  'reported',
  'returned',
  'escalated',
  'verified',
  'failed',
] as const;
export type Status = (typeof STATUSES)[number];

/** Each kind of step, with what follows its name in a lesson. Every name here is plain text. */
export interface StepArguments {
  create: string[];
  claim: string | GroupClaim;
  complete: string;
  send: { to: string; facts?: Table<Value>; everything?: boolean };
  read: Table<string>;
  write: Table<Value>;
  set: Table<Value>;
  forget: string[];
  check: { name: string; value: Value; expect: Value };
  work: string;
  choose: string;
  remember: Table<Value>;
  restart: true;
  speak: Table<Value>;
  adjourn: true;
  propose: string;
  approve: string;
  reject: string;
  preapprove: string;
  report: { task: string; facts?: Table<Value> };
  inspect: string;
  verdict: { task: string; pass: Condition; feedback?: Table<Value> };
  escalate: string;
  decide: { task: string; ruling: Ruling; feedback?: Table<Value> };
  release: string;
  swap: { file: string; from: Value; to: Value };
  add: Table<Value>;
  lock: string;
  unlock: string;
  exit: true;
  spawn: { from: string; as?: string; facts?: Table<Value> };
}
export interface GroupClaim {
  from: string;
  as?: string;
}
export type StepKind = keyof StepArguments;
export const RULINGS = ['retry', 'accept', 'stop'] as const;
export type Ruling = (typeof RULINGS)[number];

interface StepOptions {
  /** Names the moment at which the step is played. */
  id?: string;
  if?: Condition;
  /** Model time that the step takes. */
  takes?: number;
  /** The tool that the step needs. */
  using?: string;
  /** The names in the arguments that only stand in for a value, until the step is played. */
  computed?: Table<Value>;
}

export type Step<K extends StepKind = StepKind> = {
  [P in K]: StepOptions & { kind: P; args: StepArguments[P] };
}[K];

export interface Turn {
  id?: string;
  when?: Condition;
  repeat?: boolean;
  /** Whether this is what the member does when it tires of waiting. */
  timeout?: boolean;
  do: Step[];
}

/** What a member is allowed. A list that is absent allows everything. */
export interface Permissions {
  read?: string[];
  write?: string[];
  message?: string[];
  use?: string[];
}

export const DELIVERIES = ['turn-boundary', 'between-steps', 'one-at-a-time'] as const;
export type Delivery = (typeof DELIVERIES)[number];
export const TIMEOUTS = ['late', 'early'] as const;

interface Member {
  knows: Table<Value>;
  turns: Turn[];
  may?: Permissions;
  person?: boolean;
  /** In place of the model's. */
  delivery?: Delivery;
  /** Whether it is not alive until it is spawned. */
  absent?: boolean;
}

export interface Task {
  title?: string;
  after: string[];
  batch?: number;
  brief?: Table<Value>;
  approval?: { by: string; agent?: string; preapproved?: boolean };
  verify?: { by?: string[]; independent: boolean; retries: number; escalate: string[] };
  /** Whether a run may end without it. */
  optional?: boolean;
  /** False when some step has to put the task on the board. */
  posted: boolean;
}

export type MailFault = { drop: true } | { duplicate: number } | { misaddress: string };

/** A fault that strikes whenever the step named by `on` is played: its message, or the member who played it. */
export type ScriptedFault = { on: string } & (MailFault | { stop: true });

/** The tasks of each group, and the members of each, in declared order. A group may be empty. */
export type Groups = Record<'task' | 'member', Table<string[]>>;

export interface Model {
  params: Table<Scalar>;
  /** Every option of every param, for `choose`. */
  options: Table<Scalar[]>;
  delivery: Delivery;
  timeouts: (typeof TIMEOUTS)[number];
  oncePerId: boolean;
  tasks: Table<Task>;
  files: Table<Value>;
  members: Table<Member>;
  groups: Groups;
  /** The speaking order. */
  floor: string[];
  faults: ScriptedFault[];
  goal?: Condition;
  /** The rules that no state may break, by id. */
  always: Table<Condition>;
  truth: Table<Value>;
}
