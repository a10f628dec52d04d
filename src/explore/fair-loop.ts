// A loop is fair if each member moves in it, or is at some point unable to. Nobody is then passed over for ever.
import type { Model } from '../model/spec.ts';
import type { Work } from '../run/work.ts';
import { across, moverOf, type Edge, type Node } from './space.ts';
import { Tour } from './tour.ts';

/** A member at a node. Twins change places along edges, so one member is followed by its index at each node. */
interface Spot {
  node: Node;
  member: number;
  before?: { spot: Spot; edge: Edge };
}

const SPOTS_PER_PAUSE = 1024;

/** A short way through a circuit, as one member goes it. */
function* wayThrough(
  circuit: Set<Node>,
  start: Spot,
  isEnd: (spot: Spot) => boolean,
): Work<Edge[] | undefined> {
  const seen = new Set<number>();
  const queue = [start];
  // The loop also visits the spots that it adds.
  for (const [count, spot] of queue.entries()) {
    if (count % SPOTS_PER_PAUSE === 0) yield;
    if (isEnd(spot)) {
      const way: Edge[] = [];
      for (let last = spot.before; last; last = last.spot.before) way.push(last.edge);
      return way.reverse();
    }
    const name = spot.node.id * spot.node.seating.length + spot.member;
    if (seen.has(name)) continue;
    seen.add(name);
    for (const edge of spot.node.edges.filter(({ to }) => circuit.has(to)))
      queue.push({ node: edge.to, member: across(edge, spot.member), before: { spot, edge } });
  }
  return undefined;
}

/** A fair way from the base back to it. Each member in turn is taken to where it has had its due, unless it has been. */
function* fairRound(members: string[], circuit: Set<Node>, base: Node): Work<Edge[] | undefined> {
  const hasHadItsDue = ({ node, member, before }: Spot) =>
    !node.movers.includes(members[member]!) ||
    (before !== undefined && moverOf(before.edge) === members[before.spot.member]);
  let round: Edge[] = [];
  let waiting = members.map((_, member): Spot => ({ node: base, member }));

  while (waiting.length > 0) {
    const way = yield* wayThrough(circuit, waiting.shift()!, hasHadItsDue);
    if (!way) return undefined;
    for (const edge of way) {
      waiting = waiting
        .filter((spot) => !hasHadItsDue(spot))
        .map((spot) => ({ node: edge.to, member: across(edge, spot.member), before: { spot, edge } }))
        .filter((spot) => !hasHadItsDue(spot))
        .map(({ node, member }) => ({ node, member }));
    }
    round = round.concat(way);
  }
  const back = yield* wayThrough(circuit, { node: round.at(-1)!.to, member: 0 }, ({ node }) => node === base);
  return round.concat(back!);
}

/** A schedule into the nearest circuit that has a fair loop, and round it until the very same state comes again. */
export function* fairLoop(model: Model, circuits: Node[][]): Work<string[] | undefined> {
  const nearestFirst = circuits
    .map((nodes) => ({ nodes, base: nodes.reduce((a, b) => (b.depth < a.depth ? b : a)) }))
    .sort(({ base: a }, { base: b }) => b.faultsLeft - a.faultsLeft || a.depth - b.depth);
  for (const { nodes, base } of nearestFirst) {
    const round = yield* fairRound(Object.keys(model.members), new Set(nodes), base);
    if (!round) continue;
    const tour = yield* Tour.to(model, base);
    while (!tour.hasComeRound()) for (const edge of round) yield* tour.follow(edge);
    return tour.schedule;
  }
  return undefined;
}
