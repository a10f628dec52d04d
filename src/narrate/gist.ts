// The one event that says most about a stretch of a run, for a headline or a word under a character.
import type { Event, EventType } from '../model/events.ts';
import type { Model } from '../model/spec.ts';
import { isStray } from '../run/frames.ts';

/** Mishaps and results come first, then what others can see, then private work. 0 is never told. */
const WEIGHTS: Record<EventType, number> = {
  refused: 5,
  dropped: 5,
  duplicated: 5,
  misaddressed: 5,
  wiped: 5,
  stopped: 5,
  checked: 4,
  judged: 4,
  ruled: 4,
  restarted: 4,
  released: 4,
  spawned: 4,
  exited: 4,
  'timed-out': 3,
  broadcast: 3.5,
  created: 3,
  completed: 3,
  sent: 3,
  spoke: 3.5,
  adjourned: 3,
  proposed: 3,
  approved: 3,
  rejected: 3,
  preapproved: 3,
  reported: 3,
  escalated: 3,
  chose: 3,
  claimed: 2,
  delivered: 2,
  ignored: 2,
  read: 2,
  inspected: 2,
  wrote: 2,
  swapped: 2,
  added: 2,
  locked: 2,
  unlocked: 2,
  remembered: 2,
  boundary: 1,
  noted: 1,
  forgot: 1,
  worked: 1,
  // Whoever moves last need not be the one at fault.
  broke: 0,
  echoed: 0,
  unblocked: 0,
  'turn-ended': 0,
};

/** Of events that weigh the same, the last. */
export function gistOf(events: readonly Event[]): Event | undefined {
  const most = events.reduce((weight, { type }) => Math.max(weight, WEIGHTS[type]), 1);
  return events.findLast(({ type }) => WEIGHTS[type] === most);
}

/** A mishap in the post befalls the member that the message was for, whoever set it off. Mail to nobody is its sender's. */
export function subjectOf(model: Model, event: Event): string {
  const isMishap = event.type === 'dropped' || event.type === 'duplicated' || event.type === 'misaddressed';
  if (!isMishap) return event.member;
  const { to, message } = event;
  return isStray(model, event) ? message.from : to;
}
