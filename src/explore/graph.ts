// The states and moves of a search as plain data, for a map.
import { ENDINGS } from '../model/outcome.ts';
import type { Work } from '../run/work.ts';
import { leadingTo } from './components.ts';
import { mayRest } from './endless.ts';
import type { Ending, SearchGraph } from './result.ts';
import type { Node } from './space.ts';

export function* graphOf(nodes: Node[]): Work<SearchGraph> {
  const resting = yield* mayRest(nodes);
  const endingAt = ({ id, outcome }: Node): Ending | undefined =>
    !resting[id] ? 'endless' : outcome === 'running' ? undefined : outcome;
  const marks: Uint8Array[] = [];
  for (const ending of ENDINGS)
    marks.push(
      yield* leadingTo(
        nodes,
        ({ edges }) => edges,
        (node) => endingAt(node) === ending,
      ),
    );

  return {
    nodes: nodes.map((node) => {
      const ending = endingAt(node);
      const leadsTo = ENDINGS.filter((_, index) => marks[index]![node.id]);
      return { depth: node.depth, ...(ending && { ending }), leadsTo };
    }),
    edges: nodes.flatMap(({ id, edges }) => edges.map(({ to, entry }) => ({ from: id, to: to.id, entry }))),
  };
}
