// The causes of what did happen: where the values came from, and where newer ones stopped on their way.
import { eventsOf } from '../../model/events.ts';
import { own } from '../../model/json.ts';
import { withinReach } from '../../model/mentions.ts';
import { blockagesOf, type Blockage } from '../blockages.ts';
import { explain } from '../causes.ts';
import { lastChange, moverOf, type Played } from '../frames.ts';
import type { Hop, Reliance, Subject } from '../why.ts';
import { actAt, mishapsAt, WEIGHT, type Cause } from './cause.ts';
import type { Failure } from './failure.ts';
import { wouldHaveCounted } from './what-if.ts';

/** A run, how it fails, and the moves of the faults that play no part in that. */
export interface Case extends Played {
  failure: Failure;
  idle: number[];
}

/** Each blockage that is tried costs a replay. The nearest to the end are tried first. */
const MOST_TRIED = 4;

/** Of the subjects as they stand after move `at`, and of each of `moves`. */
export function origins(run: Case, subjects: Subject[], at: number, moves: number[] = []): Cause[] {
  const { model, frames } = run;
  const { hops, reliances } = explain({ model, frames: frames.slice(0, at + 1) }, subjects, moves);
  const depths = new Map<Hop, number>();
  // A hop passes its value on to a later one, so those that come later are measured first.
  for (const hop of hops.toReversed()) depths.set(hop, hop.next ? (depths.get(hop.next) ?? 0) + 1 : 0);

  const amiss: Cause[] = [];
  const staleReads = new Set<number>();
  let tried = 0;
  for (const reliance of reliances) {
    if (tried === MOST_TRIED || staleReads.size > 0) break;
    const [blockage] = blockagesOf(run, [reliance]);
    if (!blockage) continue;
    tried++;
    if (!wouldHaveCounted(run, run.failure, blockage, reliance.move)) continue;
    amiss.push(...stopOf(run, blockage, reliance));
    if (blockage.obstacle === 'not-reread') staleReads.add(reliance.fact!.source.at);
  }

  // It does not matter how a file came to be as it was, once the fault is to have kept an old copy of it.
  const moot = new Set<Hop>();
  for (const hop of hops.toReversed())
    if (hop.next && (moot.has(hop.next) || staleReads.has(hop.next.move))) moot.add(hop);
  // A sentence on a value that came too late also says who had which.
  const raced = amiss.flatMap((cause) => (cause.kind === 'looked' ? cause.blockage.name : []));
  const isSaid = ({ move, subject }: Hop) => move === 0 && raced.includes(subject?.name ?? '');
  const sources = hops.flatMap((hop) =>
    moot.has(hop) || isSaid(hop) ? [] : sourceOf(run, hop, WEIGHT.source - depths.get(hop)!),
  );
  return [...amiss, ...reliances.flatMap((reliance) => lossOf(run, reliance)), ...sources];
}

function sourceOf(run: Case, { move, subject }: Hop, weight: number): Cause[] {
  if (subject?.kind !== 'fact') return actAt(run, move, weight, subject);
  if (move === 0) return [{ kind: 'act', subject, move, member: subject.member, weight }];
  // The sending of a message says it all, unless its coming in replaces something.
  const deliveries = eventsOf(run.frames[move]!.events, 'delivered');
  const isPlain = deliveries.length > 0 && !deliveries.some(({ replaced }) => subject.name in replaced);
  return isPlain ? [] : actAt(run, move, weight, subject);
}

/** The move by which a member lost a fact that it once had. */
export function lossOf(run: Case, { member, name, move, fact }: Reliance): Cause[] {
  if (fact) return [];
  const at = lastChange(run.frames, move, ({ members }) => own(members[member]!.context, name));
  return actAt(run, at, WEIGHT.link);
}

/** Tells how a value failed to reach the member who relied on another, or on none. */
export function stopOf(run: Case, blockage: Blockage, reliance: Reliance): Cause[] {
  const { obstacle, member, holder, move } = blockage;
  const { frames } = run;
  const blocked = (at: number): Cause => {
    const mover = moverOf(frames[at]!) ?? holder;
    return { kind: 'blocked', blockage, move: at, member: mover, weight: WEIGHT.amiss };
  };
  switch (obstacle) {
    case 'not-reread':
      return [
        ...actAt(run, reliance.fact!.source.at, WEIGHT.link, { kind: 'fact', member, name: blockage.name }),
        ...actAt(run, move, WEIGHT.link, { kind: 'file', name: holder }),
        { kind: 'act', stale: holder, move: reliance.move + 1, member, weight: WEIGHT.amiss },
      ];
    case 'lost': {
      const sent = eventsOf(frames[move]!.events, 'dropped', 'misaddressed')[0]!.message.at;
      // Its loss is beside the point if it would have come too late anyway.
      if (!run.idle.includes(move) && sent < lookBefore(run, reliance)) return mishapsAt(run, move);
      return stopOf(run, { ...blockage, obstacle: 'late', move: sent }, reliance);
    }
    case 'late':
    case 'unread':
      return [blocked(move), ...raceOf(run, blockage, reliance)];
    case 'overwritten':
      // If the member has no value left, the move that took it away says more.
      return reliance.fact
        ? [blocked(move)]
        : lossOf(run, reliance).map((cause) => ({ ...cause, weight: WEIGHT.amiss }));
    case 'unknown':
      return [{ ...blocked(reliance.move), member, weight: WEIGHT.source }];
    case 'elsewhere':
    case 'untold':
      return [blocked(move)];
  }
}

/** The last time that the member could have taken the message in. */
function lookBefore({ frames }: Played, { member, move }: Reliance): number {
  if (move === frames.length - 1) return move + 1;
  return frames
    .slice(0, move + 1)
    .findLastIndex(({ events }) => eventsOf(events, 'boundary', 'delivered')[0]?.member === member);
}

/** The look into the mailbox that came before the message, and the move that let that turn start so soon. */
function raceOf(run: Case, blockage: Blockage, reliance: Reliance): Cause[] {
  const { model, frames } = run;
  const { member, fact: held } = reliance;
  const look = lookBefore(run, reliance);
  const [boundary] = eventsOf(frames[look]?.events ?? [], 'boundary');
  if (!boundary || boundary.turn === null || look > blockage.move) return [];
  const isEmpty = boundary.mail === 0;
  const looked: Cause = { kind: 'looked', blockage, held, isEmpty, move: look, member, weight: WEIGHT.link };

  const { when } = model.members[member]!.turns[boundary.turn]!;
  const freed = withinReach(model, 'task', when)
    .flatMap((task) => [task, ...(own(model.tasks, task)?.after ?? [])])
    .map((task) => lastChange(frames, look, ({ board }) => own(board.tasks, task)?.status))
    .filter((move) => moverOf(frames[move]!) === blockage.holder)
    .reduce((latest, move) => Math.max(latest, move), 0);
  if (freed === 0) return [looked];
  return [{ kind: 'early', blockage, move: freed, member: blockage.holder, weight: WEIGHT.link }, looked];
}
