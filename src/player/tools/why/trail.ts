// The few moves that explain a value, in order, for the guide, the scene and the timeline to number.
import type { LockWait } from '../../../model/locks.ts';
import { blockagesOf, type Blockage } from '../../../run/blockages.ts';
import { explain } from '../../../run/causes.ts';
import { pastOf } from '../../../run/run.ts';
import { thingOf, type Thing } from '../../../run/things.ts';
import type { Hop } from '../../../run/why.ts';
import type { Question } from '../../lab-state.svelte.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';

/** What the scene and the timeline pick out. */
export interface Marks {
  /** The number of each is its place in this list. */
  hops: Hop[];
  /** Where each hop left the value, and where that went next. */
  stations: { thing: Thing; move: number; onTo?: Thing }[];
}

export interface Trail extends Marks {
  /** Files that held their value from the start, which no member put there. */
  givens: Hop[];
  blockages: Blockage[];
  waits: LockWait[];
  /** How many hops were left out, before the one at `index`. */
  gap?: { index: number; count: number };
}

/** A loop can make a chain of any length; its two ends explain it. */
const MOST_HOPS = 12;

const placeOf = ({ subject, member }: Hop): Thing => (subject ? thingOf(subject) : `member:${member}`);

export function marksOf(hops: Hop[]): Marks {
  const stationOf = (hop: Hop) => ({
    thing: placeOf(hop),
    move: hop.move,
    onTo: hop.next && placeOf(hop.next),
  });
  return { hops, stations: hops.filter(({ member }) => member !== undefined).map(stationOf) };
}

export function trailTo({ run, move, subject }: Question): Trail {
  const past = pastOf(run, move);
  const { hops, reliances, waits } = explain(past, [subject]);
  const made = hops.filter(({ member }) => member !== undefined);
  const gap = { index: MOST_HOPS / 2, count: Math.max(0, made.length - MOST_HOPS) };
  return {
    ...marksOf(made.toSpliced(gap.index, gap.count)),
    givens: hops.filter(({ member }) => member === undefined),
    blockages: blockagesOf(past, reliances),
    waits,
    gap: gap.count > 0 ? gap : undefined,
  };
}

export function alongTrail(session: Session, { hops }: Trail, { why }: ToolWords): Lead | undefined {
  const ahead = hops.find(({ move }) => move > session.cursor);
  const hop = ahead ?? hops.find(({ move }) => move < session.cursor);
  return hop && { text: ahead ? why.nextHop : why.retrace, act: () => session.seek(hop.move) };
}
