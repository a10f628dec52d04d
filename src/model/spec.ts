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
  | { file: string };

export type Condition = Test | { not: Condition } | { all: Condition[] } | { any: Condition[] };

/** A condition that holds no other. */
export type Test =
  | { equal: [Value, Value] }
  | { knows: string }
  | { received: string }
  | { ready: string }
  | { done: string }
  | { status: [string, Status] }
  | { awaits: string }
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

/** Each kind of step, with what follows its name in a lesson. */
export interface StepArguments {
  create: string[];
  claim: string;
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
}
export type StepKind = keyof StepArguments;
export type Ruling = 'retry' | 'accept' | 'stop';

interface StepOptions {
  /** Names the moment at which the step is played. */
  id?: string;
  if?: Condition;
  /** Model time that the step takes. */
  takes?: number;
  /** The tool that the step needs. */
  using?: string;
}

export type Step<K extends StepKind = StepKind> = {
  [P in K]: StepOptions & { kind: P; args: StepArguments[P] };
}[K];

export interface Turn {
  id?: string;
  when?: Condition;
  repeat?: boolean;
  do: Step[];
}

/** What a member is allowed. A list that is absent allows everything. */
export interface Permissions {
  read?: string[];
  write?: string[];
  message?: string[];
  use?: string[];
}

interface Member {
  knows: Table<Value>;
  turns: Turn[];
  may?: Permissions;
  person?: boolean;
}

export interface Task {
  title?: string;
  after: string[];
  batch?: number;
  brief?: Table<Value>;
  approval?: { by: string; agent?: string; preapproved?: boolean };
  verify?: { by?: string[]; independent: boolean; retries: number; escalate: string[] };
  /** False when some step has to put the task on the board. */
  posted: boolean;
}

/** A fault that strikes whenever the `send` step named by `on` is played. */
export type ScriptedFault = { on: string } & (
  { drop: true } | { duplicate: number } | { misaddress: string }
);

export interface Model {
  params: Table<Scalar>;
  /** Every option of every param, for `choose`. */
  options: Table<Scalar[]>;
  delivery: 'turn-boundary' | 'between-steps';
  oncePerId: boolean;
  tasks: Table<Task>;
  files: Table<Value>;
  members: Table<Member>;
  /** The speaking order. */
  floor: string[];
  faults: ScriptedFault[];
  goal?: Condition;
  truth: Table<Value>;
}
