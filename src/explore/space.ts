// The states that a search has met, and the moves between them.
import type { Outcome } from '../model/outcome.ts';

/** One entry, and the private steps of the same member that follow it. */
export interface Edge {
  to: Node;
  entry: string;
  moves: number;
  /** Of the state that the moves lead to. Whoever sits in a seat here is whoever sits there in `to`. */
  seating: number[];
}

/** A node stands for every state with one key, and speaks in the names of the one that `via` leads to. */
export interface Node {
  id: number;
  faultsLeft: number;
  /** The fewest moves that lead here, and the last edge of that way. */
  depth: number;
  parent: Node | undefined;
  via: Edge | undefined;
  seating: number[];
  /** Absent until all of the node's moves have been tried. */
  outcome: Outcome | undefined;
  /** The members that can move, whether or not the search tried them. */
  movers: readonly string[];
  edges: Edge[];
}

export const moverOf = ({ entry }: Pick<Edge, 'entry'>): string => entry.split(':', 1)[0]!;

/** The edges that inject no fault. */
export const ownEdges = ({ edges, faultsLeft }: Node): Edge[] =>
  edges.filter(({ to }) => to.faultsLeft === faultsLeft);

export function entriesIn(edge: Pick<Edge, 'entry' | 'moves'>): string[] {
  return [edge.entry, ...Array<string>(edge.moves - 1).fill(moverOf(edge))];
}

export function scheduleTo(target: Node): string[] {
  const edges: Edge[] = [];
  for (let node = target; node.parent; node = node.parent) edges.push(node.via!);
  return edges.reverse().flatMap(entriesIn);
}

/** The index in `edge.to` of the member that has this index before the edge. */
export function across({ to, seating }: Edge, member: number): number {
  return to.seating[seating.indexOf(member)]!;
}
