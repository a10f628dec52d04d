// The form that suits a board: the lesson's own pick, or else what its tasks call for.
import type { SceneLook } from '../../../lesson/types.ts';
import type { Table } from '../../../model/json.ts';
import type { Task } from '../../../model/spec.ts';
import type { Run } from '../../../run/run.ts';

export interface Graph {
  /** Each task's column, and how many columns and rows there are. */
  depths: Map<string, number>;
  columns: number;
  rows: number;
  /** Only between neighbouring columns, so that no edge passes behind a task that it has nothing to do with. */
  edges: { from: string; to: string }[];
}

export type BoardForm = { kind: 'graph'; graph: Graph } | { kind: 'columns' | 'conveyor' | 'docket' };

/** A slim card is one line, for a board whose columns already say how a task stands. */
export type Density = 'full' | 'terse' | 'slim';

const MOST_ROWS = 3;
const MOST_COLUMNS = 4;

export function boardFormOf({ model: { tasks } }: Run, look: SceneLook): BoardForm {
  if (look.board === 'graph') return { kind: 'graph', graph: graphOf(tasks) };
  if (look.board) return { kind: look.board };
  const all = Object.values(tasks);
  if (all.length === 1 && all[0]!.approval) return { kind: 'docket' };
  if (all.some(({ verify }) => verify)) return { kind: 'conveyor' };
  const graph = graphOf(tasks);
  return graph.rows <= MOST_ROWS && graph.columns <= MOST_COLUMNS
    ? { kind: 'graph', graph }
    : { kind: 'columns' };
}

/** In em. */
export function widthWanted(form: BoardForm): number {
  return form.kind === 'graph' ? 2 + 13 * form.graph.columns : 38;
}

export function graphOf(tasks: Table<Task>): Graph {
  const depths = new Map<string, number>();
  function depthOf(task: string): number {
    if (!depths.has(task)) depths.set(task, Math.max(-1, ...tasks[task]!.after.map(depthOf)) + 1);
    return depths.get(task)!;
  }
  const heights: number[] = [];
  for (const task of Object.keys(tasks)) heights[depthOf(task)] = (heights[depthOf(task)] ?? 0) + 1;
  const edges = Object.entries(tasks).flatMap(([to, { after }]) =>
    after.filter((from) => depthOf(from) === depthOf(to) - 1).map((from) => ({ from, to })),
  );
  return { depths, edges, columns: heights.length, rows: Math.max(0, ...heights) };
}
