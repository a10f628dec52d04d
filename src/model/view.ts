// The two vantage points from which a value or a condition is computed.
import type { BoardView } from './board.ts';
import { own, type Scalar, type Table } from './json.ts';
import type { Groups, Model } from './spec.ts';
import type { CheckState, Fact, FileState, State } from './state.ts';

interface Common extends BoardView {
  readonly params: Table<Scalar>;
  readonly groups: Groups;
  readonly isAlive: (member: string) => boolean;
}

/** All that a member decides from: its own context, the board and who is alive. It has no way to anything else. */
export interface MemberView extends Common {
  readonly self: string;
  readonly context: Table<Fact>;
  /** The facts that this very boundary delivered. */
  readonly received: readonly string[];
  readonly files?: never;
  readonly checks?: never;
}

/** What `goal`, `always` and `truth` see: the real files and the checks, but nobody's context. */
interface WorldView extends Common {
  readonly files: Table<FileState>;
  readonly checks: Table<CheckState>;
  readonly self?: never;
  readonly context?: never;
  readonly received?: never;
}

export type View = MemberView | WorldView;

export function isAlive({ members }: State, member: string): boolean {
  return own(members, member)?.life === 'alive';
}

export function memberView({ params, tasks, groups }: Model, state: State, self: string): MemberView {
  const { board, members } = state;
  const { context } = members[self]!;
  return { params, tasks, groups, board, isAlive: (id) => isAlive(state, id), self, context, received: [] };
}

export function worldView({ params, tasks, groups }: Model, state: State): WorldView {
  const { board, files, checks } = state;
  return { params, tasks, groups, board, isAlive: (id) => isAlive(state, id), files, checks };
}

/** For the values that a model starts with, which can depend on params alone. */
export function emptyView({ params, tasks, groups }: Model): WorldView {
  const board = { tasks: {}, preapproved: {}, speaker: null };
  return { params, tasks, groups, board, isAlive: () => false, files: {}, checks: {} };
}
