// What a search reports.
import type { Table } from '../model/json.ts';
import type { ENDINGS } from '../model/outcome.ts';

export type Ending = (typeof ENDINGS)[number];

/** An order of moves that shows something, and that the player can replay. */
export interface Witness {
  schedule: string[];
}

/** What left a search incomplete. It is `stopped` if whoever drove it gave up. */
export type Cut = 'states' | 'mailbox' | 'memory' | 'stopped';

/** Something that takes ever new values in one run, so that no limit would be high enough. */
export type Growth =
  | { kind: 'fact' | 'note'; member: string; name: string }
  | { kind: 'file'; name: string }
  | { kind: 'mailbox'; member: string };

/** Node 0 is the start. A node's `ending` is `endless` if nothing comes to rest from it. */
export interface SearchGraph {
  nodes: { depth: number; ending?: Ending; leadsTo: Ending[] }[];
  edges: { from: number; to: number; entry: string }[];
}

export interface SearchResult {
  complete: boolean;
  states: number;
  outcomes: Partial<Record<Ending, Witness>>;
  /** Each rule that some run ends by breaking, in declared order. */
  broken: Table<Witness>;
  /** A run that can go on for ever although nobody is passed over. Its last move closes the round. */
  loop?: Witness;
  /** In a lesson without a goal, each check that stands failed at the end of some run that passes. */
  failedChecks?: Table<Witness>;
  cut?: Cut;
  /** Given with `cut`. If it is empty, nothing grows but the number of orders. */
  grows?: Growth[];
  graph?: SearchGraph;
}

export interface Progress {
  states: number;
  /** The result, were the search stopped here. It can take a few milliseconds. */
  soFar(): SearchResult;
}
