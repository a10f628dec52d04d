// Finding the states from which nothing comes to rest, and a schedule that shows it.
import { initialState } from '../model/initial.ts';
import { stateKey } from '../model/key.ts';
import type { Model } from '../model/spec.ts';
import { step } from '../model/step.ts';
import type { Work } from '../run/work.ts';
import { leadingTo, scheduleTo, type Node } from './space.ts';

/** Marks the nodes that may yet come to rest. One that a limit left unexplored may; a further fault is no way out. */
export function mayRest(nodes: Node[]): Work<Uint8Array> {
  return leadingTo(
    nodes,
    ({ outcome }) => outcome !== 'running',
    ({ fault }) => !fault,
  );
}

/** Goes to a node that never rests, and on until a state comes round again. */
export function* intoLoop(model: Model, nodes: Node[], trapped: number): Work<string[]> {
  const schedule = scheduleTo(nodes, trapped);
  let state = initialState(model);
  for (const entry of schedule) {
    state = step(model, state, entry).state;
    yield;
  }
  // One node can stand for several states, so the loop is closed on the states themselves.
  const seen = new Set<string>();
  for (let id = trapped, key; !seen.has((key = stateKey(model, state)));) {
    const { entry, to } = nodes[id]!.onward!;
    seen.add(key);
    schedule.push(entry);
    state = step(model, state, entry).state;
    id = to;
    yield;
  }
  return schedule;
}
