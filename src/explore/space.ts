// The states that a search has met, and the moves between them. Node 0 is the start.
import type { Outcome } from '../model/outcome.ts';
import type { Work } from '../run/work.ts';

interface Edge {
  from: number;
  to: number;
  entry: string;
  fault: boolean;
}

export interface Node {
  depth: number;
  /** The last move of a shortest way here. */
  via?: Edge;
  /** Absent until all of the node's moves have been tried. */
  outcome?: Outcome;
  /** The rules that the state breaks. */
  broken: string[];
  /** The first move out that is no fault. */
  onward?: Edge;
  incoming: Edge[];
}

export const NODES_PER_PAUSE = 2048;

export function scheduleTo(nodes: Node[], target: number): string[] {
  const schedule: string[] = [];
  for (let edge = nodes[target]!.via; edge; edge = nodes[edge.from]!.via) schedule.push(edge.entry);
  return schedule.reverse();
}

/** Marks each node from which the edges that count lead to a target. */
export function* leadingTo(
  nodes: Node[],
  isTarget: (node: Node, id: number) => boolean,
  counts: (edge: Edge) => boolean = () => true,
): Work<Uint8Array> {
  const marked = new Uint8Array(nodes.length);
  let visits = 0;
  for (const [id, node] of nodes.entries()) {
    if (id % NODES_PER_PAUSE === 0) yield;
    if (marked[id] || !isTarget(node, id)) continue;
    marked[id] = 1;
    for (const stack = [id]; stack.length > 0;) {
      if (++visits % NODES_PER_PAUSE === 0) yield;
      for (const edge of nodes[stack.pop()!]!.incoming) {
        if (marked[edge.from] || !counts(edge)) continue;
        marked[edge.from] = 1;
        stack.push(edge.from);
      }
    }
  }
  return marked;
}
