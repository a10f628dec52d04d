// The few moves that explain a value or a failure, in order, for the guide, the scene and the timeline to number.
import { eventsOf } from '../../../model/events.ts';
import { blockagesOf, type Blockage } from '../../../run/blockages.ts';
import { moverOf, type Frame } from '../../../run/frames.ts';
import { pastOf, type Run } from '../../../run/run.ts';
import { shortfallOf } from '../../../run/shortfall.ts';
import { thingOf, type Thing } from '../../../run/things.ts';
import { trace, type Hop, type Subject } from '../../../run/why.ts';
import type { Question } from '../../lab-state.svelte.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';

export interface Trail {
  /** Each has a member, and its number is its place in this list. */
  hops: Hop[];
  /** Files that held their value from the start, which no member put there. */
  givens: Hop[];
  blockages: Blockage[];
  /** How many hops were left out, before the one at `index`. */
  gap?: { index: number; count: number };
  /** Where each hop left the value, and where that went next. */
  stations: { thing: Thing; move: number; onTo?: Thing }[];
}

/** A loop can make a chain of any length; its two ends explain it. */
const MOST_HOPS = 12;

const placeOf = ({ subject, member }: Hop): Thing => (subject ? thingOf(subject) : `member:${member}`);

function trailOf(all: Hop[], blockages: Blockage[]): Trail {
  const made = all.filter(({ member }) => member !== undefined);
  const gap = { index: MOST_HOPS / 2, count: Math.max(0, made.length - MOST_HOPS) };
  const hops = made.toSpliced(gap.index, gap.count);
  return {
    hops,
    givens: all.filter(({ member }) => member === undefined),
    blockages,
    gap: gap.count > 0 ? gap : undefined,
    stations: hops.map((hop) => ({
      thing: placeOf(hop),
      move: hop.move,
      onTo: hop.next && placeOf(hop.next),
    })),
  };
}

export function trailTo({ run, move, subject }: Question): Trail {
  const past = pastOf(run, move);
  const { hops, reliances } = trace(past, subject);
  return trailOf(hops, blockagesOf(past, reliances));
}

/** How the files that miss the goal came by their values, and where what would have helped was stopped. */
export function trailOfFailure(run: Run): Trail {
  const past = pastOf(run);
  const { gaps, lacks } = shortfallOf(past);
  const { checks } = past.frames.at(-1)!.state;
  const files = [...new Set(gaps.flatMap((gap) => gap.files))];
  const subjects: Subject[] =
    files.length > 0
      ? files.map((name) => ({ kind: 'file', name }))
      : Object.keys(checks).flatMap((name) => (checks[name]!.passed ? [] : { kind: 'check', name }));
  const traces = subjects.map((subject) => trace(past, subject));
  const blockages = blockagesOf(past, [
    ...traces.flatMap(({ reliances }) => reliances),
    ...lacks.map(({ member, name }) => ({ member, name, move: past.frames.length - 1 })),
  ]);
  const stops = blockages
    .filter(({ move, obstacle }) => move > 0 && obstacle !== 'unknown')
    .map(({ move }): Hop => ({ move, member: moverOf(run.frames[move]!) }));
  // A message comes too late because its reader has already looked in the mailbox.
  const looks = blockages
    .filter(({ obstacle }) => obstacle === 'late' || obstacle === 'unread')
    .map(({ member, move }): Hop => {
      const isLook = ({ events }: Frame) => eventsOf(events, 'boundary')[0]?.member === member;
      return { member, move: run.frames.slice(0, move).findLastIndex(isLook) };
    });
  const moves = [...looks, ...stops, ...traces.flatMap(({ hops }) => hops)].filter(({ move }) => move > 0);
  const hops = [...new Map(moves.map((hop) => [hop.move, hop])).values()].sort((a, b) => a.move - b.move);
  return trailOf(hops, blockages);
}

export function alongTrail(session: Session, { hops }: Trail, { why }: ToolWords): Lead | undefined {
  const ahead = hops.find(({ move }) => move > session.cursor);
  const hop = ahead ?? hops.find(({ move }) => move < session.cursor);
  return hop && { text: ahead ? why.nextHop : why.retrace, act: () => session.seek(hop.move) };
}
