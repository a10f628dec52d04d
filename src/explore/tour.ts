// A real run that follows the edges of a search. One node stands for many states, in which twins have other names.
import { initialState } from '../model/initial.ts';
import { stateKey } from '../model/key.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { step } from '../model/step.ts';
import { findingLoop } from '../run/loop.ts';
import type { Work } from '../run/work.ts';
import { across, entriesIn, moverOf, scheduleTo, type Edge, type Node } from './space.ts';

export class Tour {
  readonly schedule: string[] = [];
  /** For each member of the run, the index of the member that it is at the present node. */
  roles: number[];
  readonly #model: Model;
  readonly #members: string[];
  readonly #marked = new Set<string>();
  readonly #frames: { state: State }[];

  private constructor(
    model: Model,
    public node: Node,
  ) {
    this.#model = model;
    this.#members = Object.keys(model.members);
    this.#frames = [{ state: initialState(model) }];
    this.roles = this.#members.map((_, index) => index);
  }

  static *to(model: Model, node: Node): Work<Tour> {
    const tour = new Tour(model, node);
    yield* tour.#play(scheduleTo(node));
    return tour;
  }

  *follow(edge: Edge): Work<void> {
    const role = moverOf(edge);
    const member = this.#members[this.roles.indexOf(this.#members.indexOf(role))]!;
    yield* this.#play(entriesIn({ ...edge, entry: member + edge.entry.slice(role.length) }));
    this.roles = this.roles.map((index) => across(edge, index));
    this.node = edge.to;
  }

  /** Whether the run is in a state in which this was asked before. */
  hasComeRound(): boolean {
    const { size } = this.#marked;
    return this.#marked.add(stateKey(this.#model, this.#state)).size === size;
  }

  /** The schedule up to the first state that it meets again, which may lie among the private steps of an edge. */
  *firstRound(): Work<string[]> {
    const loop = yield* findingLoop(this.#model, [...this.#frames]);
    return this.schedule.slice(0, loop?.to);
  }

  get #state(): State {
    return this.#frames.at(-1)!.state;
  }

  *#play(entries: string[]): Work<void> {
    for (const entry of entries) {
      this.#frames.push({ state: step(this.#model, this.#state, entry).state });
      this.schedule.push(entry);
      yield;
    }
  }
}
