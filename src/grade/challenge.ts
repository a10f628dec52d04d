// Whether an answer solves a challenge. The player and `check` judge by the same rules.
import type { BreakChallenge } from '../lesson/types.ts';
import { scheduleOf } from '../run/frames.ts';
import { mismatches } from '../run/observe.ts';
import { pastOf, type Run } from '../run/run.ts';
import type { Ending, SearchResult } from '../explore/search.ts';

/** The faults and actions of a schedule, as against the members' own moves and decisions. */
export function interventionsIn(schedule: readonly string[]): string[] {
  return schedule.filter((entry) => (entry.split(':')[1] ?? 'choose') !== 'choose');
}

/** How many faults and actions the challenge lets one run have. */
export function allowanceOf({ allow = [], most = 1 }: BreakChallenge): number {
  return allow.length > 0 ? most : 0;
}

/** `foul` is a run with a fault or an action that the challenge does not allow. */
export function judgeBreak(challenge: BreakChallenge, run: Run): 'solved' | 'missed' | 'foul' {
  const played = interventionsIn(scheduleOf(run.frames));
  const allowed = played.every((entry) => challenge.allow?.includes(entry));
  if (!allowed || played.length > allowanceOf(challenge)) return 'foul';
  const ended = run.outcome !== 'running' || run.cutAt !== undefined;
  return ended && mismatches(pastOf(run), challenge.break).length === 0 ? 'solved' : 'missed';
}

export type FixVerdict =
  | { kind: 'solved' | 'undecided'; states: number }
  | { kind: 'refuted'; ending: Exclude<Ending, 'pass'>; schedule: string[] };

/** A search that was cut can refute a fix, but never confirm one. */
export function judgeFix({ outcomes, complete, states }: SearchResult): FixVerdict {
  for (const ending of ['fail', 'stalled', 'endless'] as const) {
    const found = outcomes[ending];
    if (found) return { kind: 'refuted', ending, schedule: found.schedule };
  }
  return { kind: complete ? 'solved' : 'undecided', states };
}
