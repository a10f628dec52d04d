import type { Json, Table } from './json.ts';
import type { Status } from './spec.ts';

/** How a fact entered a context. */
export interface Source {
  kind: 'start' | 'mail' | 'file' | 'note' | 'brief' | 'receipt' | 'notebook' | 'choice' | 'spawn';
  /** The sender, the spawner, the file or the task that it came from. */
  from?: string;
  /** The move that brought it in. */
  at: number;
  /** The move that sent, wrote or stored it. */
  made?: number;
}

export interface Fact {
  value: Json;
  source: Source;
}

/** Facts that a member set down at one move, for somebody to take in later. */
export interface Snapshot {
  facts: Table<Json>;
  from: string;
  at: number;
}

export interface Message extends Snapshot {
  id: number;
  /** The task whose gate carried this message, if its author did not send it. */
  gate?: string;
  /** How many more times it will arrive after this one. */
  echoes: number;
  /** The members whose context this id has already entered. */
  readers: string[];
}

/** Alive, or why not. */
export type Life = 'alive' | 'absent' | 'exited' | 'stopped';

export interface MemberState {
  context: Table<Fact>;
  notebook: Table<{ value: Json; at: number }>;
  mailbox: Message[];
  /** The step that comes next, or null between turns. In a stopped member, it only shows where the fault struck. */
  position: { turn: number; step: number } | null;
  /** By turn: whether it has started and cannot start again. */
  spent: boolean[];
  life: Life;
}

export interface TaskState {
  status: Status;
  owner: string | null;
  /** Failed verdicts since the last ruling. */
  failures: number;
  brief?: Snapshot;
  receipt?: Snapshot;
  /** Who must rule on an escalated task. */
  arbiter?: string;
}

/** The record that every member can see. */
export interface Board {
  tasks: Table<TaskState>;
  preapproved: Table<boolean>;
  /** Who may speak; null when there is no discussion, or it has closed. */
  speaker: string | null;
}

export interface FileState {
  value: Json;
  /** The last writer; null for a file that was there at the start. */
  by: string | null;
  at: number;
}

export interface CheckState {
  value: Json;
  passed: boolean;
  by: string;
  at: number;
}

export interface State {
  /** Moves played so far. */
  moves: number;
  /** Message ids handed out so far. */
  messages: number;
  members: Table<MemberState>;
  board: Board;
  files: Table<FileState>;
  checks: Table<CheckState>;
  /** The holder of each lock that is held. */
  locks: Table<string>;
  /** The rules that this state breaks, in declared order. If there is one, the run is over. */
  broken: string[];
}
