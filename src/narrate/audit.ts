// A run's log as an audit trail: who did what, on which evidence.
import { outputsOf } from '../model/declared.ts';
import { eventsOf, type EventType } from '../model/events.ts';
import { named } from '../model/mentions.ts';
import { moverOf } from '../run/frames.ts';
import type { Past } from '../run/observe.ts';
import { describeEvidence } from './events.ts';
import type { Narrator } from './narrator.ts';
import type { Sentence } from '../locale/sentence.ts';

/** What others can see or rely on. A member's private notes and reading are not on the record. */
const ON_RECORD: EventType[] = [
  'created',
  'proposed',
  'spoke',
  'adjourned',
  'approved',
  'rejected',
  'preapproved',
  'claimed',
  'wrote',
  'completed',
  'reported',
  'judged',
  'escalated',
  'ruled',
  'checked',
  'refused',
];

interface AuditEntry {
  move: number;
  member: string;
  action: Sentence;
  /** The facts that the step was computed from, each with its source. */
  evidence: Sentence;
}

export function auditTrail({ frames }: Past, narrator: Narrator): AuditEntry[] {
  return frames.flatMap((frame, move) => {
    if (!frame.step || eventsOf(frame.events, ...ON_RECORD).length === 0) return [];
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
