// Strongly connected components, by Tarjan's method: the sets of nodes that can all reach one another.
import type { Work } from '../run/work.ts';
import type { Edge, Node } from './space.ts';

const EDGES_PER_PAUSE = 4096;

/** Calls `visit` with each component, after every one that it leads to. */
function* eachComponent(
  nodes: Node[],
  edgesOf: (node: Node) => Edge[],
  visit: (component: Node[]) => void,
): Work<void> {
  const PLACED = nodes.length + 1;
  // By node: 0 before it is met, then the lowest rank in `open` that it is known to reach, and at last PLACED.
  const lowest = new Uint32Array(nodes.length);
  const open: Node[] = [];
  const path: { node: Node; rank: number; edges: Edge[]; next: number }[] = [];
  function enter(node: Node): void {
    lowest[node.id] = open.push(node);
    path.push({ node, rank: open.length, edges: edgesOf(node), next: 0 });
  }

  let work = 0;
  for (const root of nodes) {
    if (lowest[root.id] === 0) enter(root);
    for (let top; (top = path.at(-1));) {
      if (++work % EDGES_PER_PAUSE === 0) yield;
      const { node, rank } = top;
      const to = top.edges[top.next]?.to;
      if (to && lowest[to.id] === 0) enter(to);
      else if (to) {
        lowest[node.id] = Math.min(lowest[node.id]!, lowest[to.id]!);
        top.next++;
      } else {
        path.pop();
        if (lowest[node.id] !== rank) continue;
        const component = open.splice(rank - 1);
        for (const { id } of component) lowest[id] = PLACED;
        visit(component);
      }
    }
  }
}

/** The components that a run can go round in. */
export function* circuits(nodes: Node[], edgesOf: (node: Node) => Edge[]): Work<Node[][]> {
  const found: Node[][] = [];
  yield* eachComponent(nodes, edgesOf, (component) => {
    const [first] = component as [Node];
    if (component.length > 1 || edgesOf(first).some(({ to }) => to === first)) found.push(component);
  });
  return found;
}

/** Marks each node from which the edges lead to a target. */
export function* leadingTo(
  nodes: Node[],
  edgesOf: (node: Node) => Edge[],
  isTarget: (node: Node) => boolean,
): Work<Uint8Array> {
  const marked = new Uint8Array(nodes.length);
  const leads = (node: Node) => isTarget(node) || edgesOf(node).some(({ to }) => marked[to.id]);
  yield* eachComponent(nodes, edgesOf, (component) => {
    if (component.some(leads)) for (const { id } of component) marked[id] = 1;
  });
  return marked;
}
