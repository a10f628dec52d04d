// Breadth first, so the first way found to any state is a shortest one.
import { initialState } from '../model/initial.ts';
import { partsOf } from '../model/key.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { step } from '../model/step.ts';
import type { Work } from '../run/work.ts';
import { choicesIn } from './choices.ts';
import { keyMaker, type Keyed } from './keys.ts';
import { longestMailbox, mailBound } from './mail-bound.ts';
import { ignoringMailOrder } from './mail-key.ts';
import { stubbornSets } from './reduce.ts';
import type { Cut } from './result.ts';
import type { Node } from './space.ts';

interface Bounds {
  full: boolean;
  faults: number;
  isAimed: (fault: string) => boolean;
  maxStates: number;
}

interface Visit extends Keyed {
  id: number;
  faultsLeft: number;
}

const MOVES_PER_PAUSE = 64;

/** Fills `nodes`, and returns the limit that cut the walk short, if one did. */
export function* walk(
  model: Model,
  nodes: Node[],
  { full, faults, isAimed, maxStates }: Bounds,
): Work<Cut | undefined> {
  const stubborn = full ? undefined : stubbornSets(model);
  const bound = mailBound(model, faults);
  const exactKey = keyMaker(partsOf(model));
  // A fault strikes the newest message, so the order of mail counts until no fault is left.
  const finalKey = full ? exactKey : keyMaker([...partsOf(model, ignoringMailOrder(model)), ...bound.parts]);
  const maxMail = longestMailbox(model);
  const ids = new Map<string, number>();
  let queue: Visit[] = [];
  let cut: Cut | undefined;
  let moves = 0;

  /** The state's node, or undefined if it is new and there is no room for it. */
  function meet(state: State, faultsLeft: number, from?: Visit): number | undefined {
    const key = (faultsLeft > 0 ? exactKey : finalKey)(
      state,
      faultsLeft === from?.faultsLeft ? from : undefined,
    );
    const name = [faultsLeft, ...key].join();
    const id = ids.get(name) ?? nodes.length;
    if (id < nodes.length) return id;
    if (id >= maxStates) return undefined;
    ids.set(name, id);
    nodes.push({
      depth: from ? nodes[from.id]!.depth + 1 : 0,
      via: undefined,
      outcome: undefined,
      onward: undefined,
      broken: state.broken,
      incoming: [],
    });
    // A broken rule ends the run, which is known at once, and however long a mailbox is.
    if (state.broken.length > 0) nodes[id]!.outcome = outcomeOf(model, state);
    else if (Object.values(state.members).some(({ mailbox }) => mailbox.length > maxMail)) cut = 'mailbox';
    else queue.push({ id, state, key, faultsLeft });
    return id;
  }

  meet(initialState(model), faults);
  while (queue.length > 0) {
    const level = queue.reverse();
    queue = [];
    for (let visit; (visit = level.pop());) {
      const { id, state, faultsLeft } = visit;
      const only = stubborn && !bound.isNear(state) ? stubborn(state, faultsLeft > 0) : undefined;
      const { own, faults: possible } = choicesIn(model, state, faultsLeft > 0, only);
      const injected = possible.filter(isAimed);
      if (own.length === 0) nodes[id]!.outcome = outcomeOf(model, state);
      if (++moves % MOVES_PER_PAUSE === 0) yield;

      for (const [index, entry] of [...own, ...injected].entries()) {
        const fault = index >= own.length;
        const to = meet(step(model, state, entry).state, fault ? faultsLeft - 1 : faultsLeft, visit);
        if (to === undefined) return 'states';
        const edge = { from: id, to, entry, fault };
        nodes[to]!.incoming.push(edge);
        if (to > 0) nodes[to]!.via ??= edge;
        if (!fault) nodes[id]!.onward ??= edge;
        if (++moves % MOVES_PER_PAUSE === 0) yield;
      }
      nodes[id]!.outcome ??= 'running';
    }
  }
  return cut;
}
