// A run's log as an audit trail: who did what, on which evidence.
import { outputsOf } from '../model/declared.ts';
import type { EventType } from '../model/events.ts';
import { named } from '../model/mentions.ts';
import { moverOf } from '../run/frames.ts';
import type { Past } from '../run/observe.ts';
import { describeEvidence } from './events.ts';
import type { Narrator } from './narrator.ts';
import type { Sentence } from '../locale/sentence.ts';

/** What others can see or rely on. A member's private notes and reading are not on the record. */
const ON_RECORD: Record<EventType, boolean> = {
  created: true,
  proposed: true,
  spoke: true,
  adjourned: true,
  approved: true,
  rejected: true,
  preapproved: true,
  claimed: true,
  wrote: true,
  completed: true,
  reported: true,
  judged: true,
  escalated: true,
  ruled: true,
  checked: true,
  refused: true,
  released: true,
  swapped: true,
  added: true,
  locked: true,
  unlocked: true,
  spawned: true,
  exited: true,
  broke: true,

  boundary: false,
  delivered: false,
  ignored: false,
  'turn-ended': false,
  unblocked: false,
  sent: false,
  read: false,
  noted: false,
  forgot: false,
  worked: false,
  chose: false,
  remembered: false,
  restarted: false,
  inspected: false,
  dropped: false,
  duplicated: false,
  misaddressed: false,
  echoed: false,
  wiped: false,
  stopped: false,
  'timed-out': false,
  broadcast: false,
};

interface AuditEntry {
  move: number;
  member: string;
  action: Sentence;
  /** The facts that the step was computed from, each with its source. */
  evidence: Sentence;
}

export function auditTrail({ frames }: Past, narrator: Narrator): AuditEntry[] {
  return frames.flatMap((frame, move) => {
    if (!frame.step || !frame.events.some(({ type }) => ON_RECORD[type])) return [];
    const member = moverOf(frame)!;
    const used = named(
      'fact',
      frame.step.kind === 'verdict' ? frame.step.args.pass : Object.values(outputsOf(frame.step)),
    );
    const known = Object.entries(frames[move - 1]!.state.members[member]!.context).filter(([fact]) =>
      used.includes(fact),
    );
    const evidence = known.length > 0 ? describeEvidence(Object.fromEntries(known), narrator.labels) : [];
    return { move, member, action: narrator.move(move), evidence };
  });
}
