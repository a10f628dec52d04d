// The search over every schedule. docs/search.md explains the method.
import { ENDINGS } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';
import type { Work } from '../run/work.ts';
import { aimedBy, type Aim } from './aim.ts';
import { intoLoop, mayRest } from './endless.ts';
import type { Ending, Progress, SearchGraph, SearchResult } from './result.ts';
import { leadingTo, NODES_PER_PAUSE, scheduleTo, type Node } from './space.ts';
import { walk } from './walk.ts';

export interface SearchOptions extends Aim {
  /** Turns the reductions off. */
  full?: boolean;
  /** How many faults a schedule may inject. */
  faults?: number;
  maxStates?: number;
  /** The most memory that the search may take, by its own count. */
  maxBytes?: number;
  /** A schedule to try before any other, such as the run that the lesson tells. */
  told?: readonly string[];
  /** Also returns the states and moves searched, for a map. */
  graph?: boolean;
}

const MAX_STATES = 1_000_000;

/** Yields after every few milliseconds of work, so that a page can share its time or give up. */
export function* search(model: Model, options: SearchOptions = {}): Generator<Progress, SearchResult> {
  const nodes: Node[] = [];
  const work = phases(model, nodes, options);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    const states = nodes.length;
    yield {
      states,
      soFar: () => ({ complete: false, states, outcomes: {}, broken: {}, cut: 'stopped', grows: [] }),
    };
  }
}

export function explore(model: Model, options?: SearchOptions): SearchResult {
  const work = search(model, options);
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}

function* phases(model: Model, nodes: Node[], options: SearchOptions): Work<SearchResult> {
  const { full = false, faults = 0, maxStates = MAX_STATES } = options;
  const cut = yield* walk(model, nodes, { full, faults, isAimed: aimedBy(model, options), maxStates });
  const resting = yield* mayRest(nodes);
  const endingAt = (id: number): Ending | undefined => {
    const { outcome } = nodes[id]!;
    return !resting[id] ? 'endless' : outcome === 'running' ? undefined : outcome;
  };

  const outcomes: SearchResult['outcomes'] = {};
  for (const ending of ENDINGS) {
    const id = nodes.findIndex((_, id) => endingAt(id) === ending);
    yield;
    if (id < 0) continue;
    outcomes[ending] = {
      schedule: ending === 'endless' ? yield* intoLoop(model, nodes, id) : scheduleTo(nodes, id),
    };
  }
  const broken: SearchResult['broken'] = {};
  for (const rule of Object.keys(model.always)) {
    const id = nodes.findIndex((node) => node.broken.includes(rule));
    yield;
    if (id >= 0) broken[rule] = { schedule: scheduleTo(nodes, id) };
  }
  const graph = options.graph && (yield* graphOf(nodes, endingAt));
  return {
    complete: !cut,
    states: nodes.length,
    outcomes,
    broken,
    ...(cut && { cut }),
    ...(graph && { graph }),
  };
}

function* graphOf(nodes: Node[], endingAt: (id: number) => Ending | undefined): Work<SearchGraph> {
  const marks: Uint8Array[] = [];
  for (const ending of ENDINGS) marks.push(yield* leadingTo(nodes, (_, id) => endingAt(id) === ending));
  const graph: SearchGraph = { nodes: [], edges: [] };
  for (const [id, { depth, incoming }] of nodes.entries()) {
    const ending = endingAt(id);
    graph.nodes.push({
      depth,
      ...(ending && { ending }),
      leadsTo: ENDINGS.filter((_, index) => marks[index]![id]),
    });
    for (const { from, to, entry } of incoming) graph.edges.push({ from, to, entry });
    if (id % NODES_PER_PAUSE === 0) yield;
  }
  return graph;
}
