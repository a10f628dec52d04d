// Finding the states from which nothing comes to rest, and a schedule that shows it.
import type { Model } from '../model/spec.ts';
import type { Work } from '../run/work.ts';
import { leadingTo } from './components.ts';
import { ownEdges, type Node } from './space.ts';
import { Tour } from './tour.ts';

/** Marks the nodes that may yet come to rest. One that a limit left unexplored may; a further fault is no way out. */
export function mayRest(nodes: Node[]): Work<Uint8Array> {
  return leadingTo(nodes, ownEdges, ({ outcome }) => outcome !== 'running');
}

/** Goes to a node that never rests, and on until a state comes round again. */
export function* intoTrap(model: Model, trapped: Node): Work<string[]> {
  const tour = yield* Tour.to(model, trapped);
  while (!tour.hasComeRound()) yield* tour.follow(ownEdges(tour.node)[0]!);
  return yield* tour.firstRound();
}
