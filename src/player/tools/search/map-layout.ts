// A small search as a map: a column for each number of moves, with the paths that work above those that do not.
import { scaleLinear } from 'd3-scale';
import { linkHorizontal } from 'd3-shape';
import type { Ending, SearchResult } from '../../../explore/result.ts';

export type Graph = NonNullable<SearchResult['graph']>;
type Prospect = 'good' | 'open' | 'bad';

const ORDER: Prospect[] = ['good', 'open', 'bad'];
export const MAP = { width: 300, height: 120, margin: 8 };

function prospectOf(leadsTo: Ending[]): Prospect {
  if (!leadsTo.includes('pass')) return 'bad';
  return leadsTo.length === 1 ? 'good' : 'open';
}

/** `schedule` is the run to pick out, for as far as the map has it. */
export function layOutMap({ nodes, edges }: Graph, schedule: string[]) {
  const prospects = nodes.map(({ leadsTo }) => prospectOf(leadsTo));
  const columns: number[][] = [];
  nodes.forEach(({ depth }, node) => (columns[depth] ??= []).push(node));
  for (const column of columns)
    column.sort((a, b) => ORDER.indexOf(prospects[a]!) - ORDER.indexOf(prospects[b]!));

  const reach = Math.max(1, ...columns.map((column) => column.length - 1)) / 2;
  const x = scaleLinear([0, Math.max(1, columns.length - 1)], [MAP.margin, MAP.width - MAP.margin]);
  const y = scaleLinear([-Math.max(reach, 2), Math.max(reach, 2)], [MAP.margin, MAP.height - MAP.margin]);
  const points = nodes.map(({ depth }, node): [number, number] => {
    const column = columns[depth]!;
    return [x(depth), y(column.indexOf(node) - (column.length - 1) / 2)];
  });

  const taken = new Set<Graph['edges'][number]>();
  let here = 0;
  for (const entry of schedule) {
    const edge = edges.find((candidate) => candidate.from === here && candidate.entry === entry);
    if (!edge) break;
    taken.add(edge);
    here = edge.to;
  }

  const curve = linkHorizontal();
  return {
    nodes: nodes.map(({ ending }, node) => ({ at: points[node]!, prospect: prospects[node]!, ending })),
    edges: edges.map((edge) => ({
      path: curve({ source: points[edge.from]!, target: points[edge.to]! }),
      prospect: prospects[edge.to]!,
      taken: taken.has(edge),
    })),
  };
}

/** A shortest schedule from the start to a node. */
export function scheduleTo({ nodes, edges }: Graph, node: number): string[] {
  const edge = edges.find(({ from, to }) => to === node && nodes[from]!.depth === nodes[node]!.depth - 1);
  return edge ? [...scheduleTo({ nodes, edges }, edge.from), edge.entry] : [];
}
