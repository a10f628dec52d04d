// The best schedule so far for each thing that a search has met.
import { own, type Table } from '../model/json.ts';
import { ENDINGS, type Outcome } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import type { SearchResult, Witness } from './result.ts';

/** A way to a state. Its schedule is written out only if it is the best. */
export interface Way {
  moves: number;
  faults: number;
  /** Of two equal ways the walk's is kept, so that a complete result does not depend on the random runs. */
  isRandom: boolean;
  schedule(): string[];
}

type Kept = Omit<Way, 'schedule'> & Witness;

export class Findings {
  loop: Witness | undefined;
  readonly #model: Model;
  readonly #outcomes = new Map<string, Kept>();
  readonly #broken = new Map<string, Kept>();
  readonly #checks = new Map<string, Kept>();
  readonly #fewestFaults: boolean;

  constructor(model: Model, fewestFaults = false) {
    this.#fewestFaults = fewestFaults;
    this.#model = model;
  }

  /** Notes a state in which a run is over. */
  ended(state: State, outcome: Outcome, way: Way): void {
    this.#keep(this.#outcomes, outcome, way);
    for (const rule of state.broken) this.#keep(this.#broken, rule, way);
    if (outcome !== 'pass' || this.#model.goal) return;
    for (const check of Object.keys(state.checks))
      if (!own(state.checks, check)!.passed) this.#keep(this.#checks, check, way);
  }

  trapped(schedule: string[]): void {
    this.#keep(this.#outcomes, 'endless', {
      moves: schedule.length,
      faults: 0,
      isRandom: false,
      schedule: () => schedule,
    });
  }

  report(): Pick<SearchResult, 'outcomes' | 'broken' | 'loop' | 'failedChecks'> {
    return {
      outcomes: listed(this.#outcomes, ENDINGS),
      broken: listed(this.#broken, Object.keys(this.#model.always)),
      ...(this.loop && { loop: this.loop }),
      ...(this.#checks.size > 0 && { failedChecks: listed(this.#checks, [...this.#checks.keys()].sort()) }),
    };
  }

  #keep(kept: Map<string, Kept>, name: string, way: Way): void {
    const best = kept.get(name);
    if (!best || this.#isBetter(way, best)) kept.set(name, { ...way, schedule: way.schedule() });
  }

  #isBetter(a: Way, b: Kept): boolean {
    const [moves, faults] = [a.moves - b.moves, a.faults - b.faults];
    return (
      ((this.#fewestFaults ? faults || moves : moves || faults) || Number(a.isRandom) - Number(b.isRandom)) <
      0
    );
  }
}

function listed(kept: Map<string, Kept>, order: readonly string[]): Table<Witness> {
  const met = order.filter((name) => kept.has(name));
  return Object.fromEntries(met.map((name) => [name, { schedule: kept.get(name)!.schedule }]));
}
