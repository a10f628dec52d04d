// The few moves that explain a value or a failure, in order, for the guide, the scene and the timeline to number.
import { unfinished } from '../../../model/board.ts';
import { eventsOf } from '../../../model/events.ts';
import { own } from '../../../model/json.ts';
import { lockWaits, type LockWait } from '../../../model/locks.ts';
import { isAlive, worldView } from '../../../model/view.ts';
import { blockagesOf, type Blockage } from '../../../run/blockages.ts';
import { explain } from '../../../run/causes.ts';
import { moverOf, type Frame } from '../../../run/frames.ts';
import { pastOf, type Run } from '../../../run/run.ts';
import { shortfallOf, type Gap } from '../../../run/shortfall.ts';
import { thingOf, type Thing } from '../../../run/things.ts';
import type { Hop, Subject } from '../../../run/why.ts';
import type { Question } from '../../lab-state.svelte.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';

export interface Trail {
  /** Each has a member, and its number is its place in this list. */
  hops: Hop[];
  /** Files that held their value from the start, which no member put there. */
  givens: Hop[];
  blockages: Blockage[];
  waits: LockWait[];
  /** How many hops were left out, before the one at `index`. */
  gap?: { index: number; count: number };
  /** Where each hop left the value, and where that went next. */
  stations: { thing: Thing; move: number; onTo?: Thing }[];
}

/** A loop can make a chain of any length; its two ends explain it. */
const MOST_HOPS = 12;

const placeOf = ({ subject, member }: Hop): Thing => (subject ? thingOf(subject) : `member:${member}`);

function trailOf(all: Hop[], blockages: Blockage[], waits: LockWait[]): Trail {
  const made = all.filter(({ member }) => member !== undefined);
  const gap = { index: MOST_HOPS / 2, count: Math.max(0, made.length - MOST_HOPS) };
  const hops = made.toSpliced(gap.index, gap.count);
  return {
    hops,
    givens: all.filter(({ member }) => member === undefined),
    blockages,
    waits,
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
  const { hops, reliances, waits } = explain(past, [subject]);
  return trailOf(hops, blockagesOf(past, reliances), waits);
}

/** The broken rules; or else what misses the goal, and the locks and tasks that somebody has not let go of. */
function suspectsIn({ model, frames }: Run, gaps: Gap[]): Subject[] {
  const { state } = frames.at(-1)!;
  const { broken, checks, board } = state;
  if (broken.length > 0) return broken.map((name) => ({ kind: 'rule', name }));
  const files = [...new Set(gaps.flatMap((gap) => gap.files))];
  const failed = files.length > 0 ? [] : Object.keys(checks).filter((name) => !checks[name]!.passed);
  const orphans = unfinished(worldView(model, state)).filter((task) => {
    const owner = own(board.tasks, task)?.owner;
    return owner && !isAlive(state, owner);
  });
  return [
    ...files.map((name): Subject => ({ kind: 'file', name })),
    ...failed.map((name): Subject => ({ kind: 'check', name })),
    ...orphans.map((name): Subject => ({ kind: 'task', name })),
    ...lockWaits(model, state).map(({ member, lock }): Subject => ({ kind: 'lock', name: lock, member })),
  ];
}

/** How what is wrong at the end came about, and where what would have helped was stopped. */
export function trailOfFailure(run: Run): Trail {
  const past = pastOf(run);
  const { gaps, lacks } = shortfallOf(past);
  const unseated = run.frames.findLastIndex(
    ({ events }) => eventsOf(events, 'refused')[0]?.code === 'none-left',
  );
  const causes = explain(
    past,
    suspectsIn(run, gaps),
    run.outcome === 'stalled' && unseated > 0 ? [unseated] : [],
  );
  const blockages = blockagesOf(past, [
    ...causes.reliances,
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
  const moves = [...looks, ...stops, ...causes.hops].filter(({ move }) => move > 0);
  const hops = [...new Map(moves.map((hop) => [hop.move, hop])).values()].sort((a, b) => a.move - b.move);
  return trailOf(hops, blockages, causes.waits);
}

export function alongTrail(session: Session, { hops }: Trail, { why }: ToolWords): Lead | undefined {
  const ahead = hops.find(({ move }) => move > session.cursor);
  const hop = ahead ?? hops.find(({ move }) => move < session.cursor);
  return hop && { text: ahead ? why.nextHop : why.retrace, act: () => session.seek(hop.move) };
}
