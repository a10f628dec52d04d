// Visits states in the order of the fewest moves that reach them, so the way that is kept to each is a shortest one.
import { initialState } from '../model/initial.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { State } from '../model/state.ts';
import { isQuiet, movers } from '../model/turns.ts';
import type { Work } from '../run/work.ts';
import { faultEntries, ownEntries, type Question } from './choices.ts';
import type { Findings } from './findings.ts';
import type { Key } from './keys.ts';
import { longestMailbox, playsStepsAgain } from './mail-bound.ts';
import type { Reductions, Shortcuts } from './reductions.ts';
import type { Cut } from './result.ts';
import { moverOf, scheduleTo, type Edge, type Node } from './space.ts';

export interface Limits {
  maxStates: number;
  maxBytes: number;
}

interface Visit {
  node: Node;
  key: Key;
  /** Set when the node is visited again, to try the moves that a stubborn set left out. */
  isWhole?: boolean;
}

/** What the parts of a walk take, as measured in Node. A state shares most of itself with the one before. */
const BYTES = { node: 330, edge: 64, state: 1200, part: 24 };
const MOVES_PER_PAUSE = 64;

export class Walk {
  readonly nodes: Node[] = [];
  readonly shortcuts: Shortcuts;
  /** The limit that has left nodes out. */
  cut: Cut | undefined;
  /** A node that shows what grows: the first with too long a mailbox, or else the last one met. */
  extreme!: Node;

  readonly #question: Question;
  readonly #limits: Limits;
  readonly #play: Reductions['play'];
  readonly #findings: Findings;
  readonly #longestMailbox: number;
  readonly #mayCircle: boolean;
  /** By the number of faults left, and then by key. */
  readonly #known: Map<string, Node>[] = [];
  /** By depth. */
  readonly #waiting = new Map<number, Visit[]>();
  /** The visits that tried only a stubborn set, and that may turn out to lie on a circuit. */
  readonly #partial = new Map<Node, Visit>();
  #depth = 0;
  #held = 0;
  #bytes = 0;
  #moves = 0;

  constructor(question: Question, limits: Limits, reductions: Reductions, findings: Findings) {
    this.#question = question;
    this.#limits = limits;
    this.#play = reductions.play;
    this.shortcuts = reductions.shortcuts();
    this.#findings = findings;
    this.#longestMailbox = longestMailbox(question.model);
    this.#mayCircle = playsStepsAgain(question.model);

    const key = this.#keyOf(initialState(question.model), question.faults);
    this.#enqueue(this.#add(key, question.faults), key);
  }

  get isOver(): boolean {
    return this.#held === 0 || this.cut === 'states' || this.cut === 'memory';
  }

  /** Goes on until it is over, or has met about this many states. */
  *until(states: number): Work<void> {
    for (; !this.isOver && this.nodes.length < states; this.#depth++) {
      yield* this.#visitAll(this.#waiting.get(this.#depth)?.reverse() ?? []);
      this.#waiting.delete(this.#depth);
    }
  }

  /** A stubborn set could put a member off for ever round a circuit, so every move is tried from a node on one. */
  reopen(circuits: Node[][]): void {
    const visits = circuits.flat().flatMap((node) => this.#partial.get(node) ?? []);
    for (const { node, key } of visits) {
      this.#partial.delete(node);
      this.#wait({ node, key, isWhole: true });
    }
  }

  *#visitAll(level: Visit[]): Work<void> {
    for (let visit; !this.isOver && (visit = level.pop()); this.#held--)
      if (visit.isWhole || !visit.node.outcome) yield* this.#expand(visit);
  }

  *#expand(visit: Visit): Work<void> {
    const { model } = this.#question;
    const { node, key, isWhole } = visit;
    const [{ state }, faultsLeft] = [key, node.faultsLeft > 0];
    const able = movers(model, state);
    if (able.length === 0) this.#end(node, state);
    const only = isWhole ? undefined : this.shortcuts.stubbornSet(state, able, faultsLeft);
    const own = ownEntries(model, state, only ? able.filter((member) => only.has(member)) : able);
    const faults = faultsLeft ? faultEntries(this.#question, state, only) : [];
    if (only && this.#mayCircle) this.#partial.set(node, visit);
    if (++this.#moves % MOVES_PER_PAUSE === 0) yield;

    const edges: Edge[] = [];
    for (const [index, entry] of [...own, ...faults].entries()) {
      const edge = this.#follow(visit, entry, index < own.length ? node.faultsLeft : node.faultsLeft - 1);
      if (!edge) return;
      edges.push(edge);
      if (++this.#moves % MOVES_PER_PAUSE === 0) yield;
    }
    // A copy takes no more room than it needs.
    node.edges = edges.slice();
    node.movers = able.slice();
    node.outcome ??= 'running';
    this.#bytes += edges.length * BYTES.edge;
  }

  /** Gives nothing if the edge leads to a new state, and there is no room for it. */
  #follow({ node: from, key: start }: Visit, entry: string, faultsLeft: number): Edge | undefined {
    const member = moverOf({ entry });
    let [state, moves] = [this.#play(start.state, entry), 1];
    const goesOn = () => this.shortcuts.isPrivate(state, member, faultsLeft > 0);
    // A late timeout keeps the others from theirs, and a loop is judged by who could move in the states that are kept.
    if (faultsLeft === from.faultsLeft && goesOn() && !isQuiet(this.#question.model, start.state))
      for (; goesOn(); moves++) state = this.#play(state, member);

    const key = this.#keyOf(state, faultsLeft, faultsLeft === from.faultsLeft ? start : undefined);
    const known = this.#known[faultsLeft]?.get(key.name);
    if (!known && !this.#hasRoom()) return undefined;
    const to = known ?? this.#add(key, faultsLeft);
    const edge = { to, entry, moves, seating: key.seating };
    const depth = from.depth + moves;
    if (!known || (depth < to.depth && !to.outcome)) {
      Object.assign(to, { depth, parent: from, via: edge, seating: key.seating });
      this.#enqueue(to, key);
    }
    return edge;
  }

  #keyOf(state: State, faultsLeft: number, neighbour?: Key): Key {
    return this.shortcuts.keys[faultsLeft > 0 ? 1 : 0].of(state, neighbour);
  }

  #hasRoom(): boolean {
    const [{ maxStates, maxBytes }, [first, second]] = [this.#limits, this.shortcuts.keys];
    const states = (this.#held + this.#partial.size) * (BYTES.state + first.parts * BYTES.part);
    if (this.nodes.length >= maxStates) this.cut = 'states';
    else if (this.#bytes + states + first.bytes + second.bytes > maxBytes) this.cut = 'memory';
    else return true;
    return false;
  }

  #add({ name, seating }: Key, faultsLeft: number): Node {
    const node: Node = {
      id: this.nodes.length,
      faultsLeft,
      depth: 0,
      parent: undefined,
      via: undefined,
      seating,
      outcome: undefined,
      movers: NONE,
      edges: NONE,
    };
    this.nodes.push(node);
    (this.#known[faultsLeft] ??= new Map()).set(name, node);
    this.#bytes += BYTES.node + 2 * name.length;
    return node;
  }

  #enqueue(node: Node, key: Key): void {
    const { state } = key;
    if (this.cut !== 'mailbox') this.extreme = node;
    // A broken rule ends the run, which is known at once, and however long a mailbox is.
    if (state.broken.length > 0) this.#end(node, state);
    else if (Object.values(state.members).some(({ mailbox }) => mailbox.length > this.#longestMailbox))
      this.cut = 'mailbox';
    else this.#wait({ node, key });
  }

  #wait(visit: Visit): void {
    const { depth } = visit.node;
    if (!this.#waiting.has(depth)) this.#waiting.set(depth, []);
    this.#waiting.get(depth)!.push(visit);
    this.#depth = Math.min(this.#depth, depth);
    this.#held++;
  }

  #end(node: Node, state: State): void {
    node.outcome = outcomeOf(this.#question.model, state);
    const faults = this.#question.faults - node.faultsLeft;
    const way = { moves: node.depth, faults, isRandom: false, schedule: () => scheduleTo(node) };
    this.#findings.ended(state, node.outcome, way);
  }
}

const NONE: never[] = [];
