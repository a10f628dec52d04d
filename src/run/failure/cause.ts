// The pieces of which a failure's account is made. Each is told in one sentence.
import { eventsOf, type Event } from '../../model/events.ts';
import type { LockWait } from '../../model/locks.ts';
import type { Step, Test } from '../../model/spec.ts';
import type { Fact } from '../../model/state.ts';
import type { View } from '../../model/view.ts';
import type { Blockage } from '../blockages.ts';
import { moverOf, type Frame, type Played } from '../frames.ts';
import type { Subject } from '../why.ts';

/** The tests that settle a condition, and what they saw. */
export interface Grounds {
  tests: Test[];
  view: View;
}

export type Mishap = Event<'dropped' | 'duplicated' | 'misaddressed' | 'wiped' | 'stopped'>;

export type Detail =
  /** What the move did. `stale` is a file that has changed since the member read it. */
  | { kind: 'act'; subject?: Subject; stale?: string }
  | { kind: 'mishap'; event: Mishap }
  /** The move lets another member start, and only later does its member send what that one needs. */
  | { kind: 'early'; blockage: Blockage }
  /** The member opens its mailbox before the message is there. `held` is what it goes on with. */
  | { kind: 'looked'; blockage: Blockage; held: Fact | undefined; isEmpty: boolean }
  | { kind: 'blocked'; blockage: Blockage }
  /** Two messages come in at one boundary, and the second replaces the first. */
  | { kind: 'merged'; name: string; event: Event<'delivered'> }
  /** A fact comes in, and the turn that waits for it does not start. */
  | { kind: 'unanswered'; name: string }
  | { kind: 'skipped'; step: Step; grounds: Grounds }
  | { kind: 'waits'; grounds: Grounds }
  | { kind: 'lock'; wait: LockWait };

export type Cause = Detail & {
  move: number;
  member: string;
  /** Where there are too many causes to tell, the heaviest are kept. */
  weight: number;
};

/** What went amiss comes first, then what links that to the end, and last where the values came from. */
export const WEIGHT = { amiss: 300, link: 200, source: 100 };

export const isAmiss = ({ weight }: Cause): boolean => weight > WEIGHT.link;

/** The same causes, one step further from the end. */
export const further = (causes: Cause[]): Cause[] =>
  causes.map((cause) => ({ ...cause, weight: cause.weight - 1 }));

export function mishapsIn({ events }: Frame): Mishap[] {
  return eventsOf(events, 'dropped', 'duplicated', 'misaddressed', 'wiped', 'stopped');
}

export function mishapsAt({ frames }: Played, move: number): Cause[] {
  const told = mishapsIn(frames[move]!);
  return told.map((event) => ({ kind: 'mishap', event, move, member: event.member, weight: WEIGHT.amiss }));
}

/** What a move did. An injected fault did nothing else, and the start is no move. */
export function actAt(played: Played, move: number, weight: number, subject?: Subject): Cause[] {
  const frame = played.frames[move]!;
  const member = moverOf(frame);
  if (member === undefined) return [];
  const isFault = !frame.step && mishapsIn(frame).length > 0;
  const isStop = subject?.kind === 'member' && eventsOf(frame.events, 'stopped').length > 0;
  return isFault || isStop ? mishapsAt(played, move) : [{ kind: 'act', subject, move, member, weight }];
}
