// The search over every schedule. docs/search.md explains the method.
import type { Model } from '../model/spec.ts';
import { aimedBy, type Aim } from './aim.ts';
import { Findings } from './findings.ts';
import { graphOf } from './graph.ts';
import { Inquiry } from './inquiry.ts';
import type { Progress, SearchResult } from './result.ts';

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
  /** Of two schedules to one outcome, keeps the one with fewer faults, even if it is longer. */
  fewestFaults?: boolean;
  /** Also returns the states and moves searched, for a map. */
  graph?: boolean;
}

const MAX_STATES = 1_000_000;

/** Whoever allows more states than usual has the memory for them. */
const BYTES_PER_STATE = 750;

/** Yields after every few milliseconds of work, so that a page can share its time or give up. */
export function* search(model: Model, options: SearchOptions = {}): Generator<Progress, SearchResult> {
  const { full = false, faults = 0, maxStates = MAX_STATES, told = [] } = options;
  const { maxBytes = Math.max(maxStates, MAX_STATES) * BYTES_PER_STATE } = options;
  const inquiry = new Inquiry(
    { model, faults, isAimed: aimedBy(model, options) },
    { maxStates, maxBytes },
    new Findings(model, options.fewestFaults),
  );

  function* all() {
    yield* inquiry.run(full, told);
    return { ...inquiry.result(), ...(options.graph && { graph: yield* graphOf(inquiry.nodes) }) };
  }
  const soFar = () => inquiry.result('stopped');
  for (let work = all(), next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    yield { states: inquiry.nodes.length, soFar };
  }
}

export function explore(model: Model, options?: SearchOptions): SearchResult {
  const work = search(model, options);
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}
