// What a move touches outside its own member. Two moves commute unless one writes what the other touches.
import { accessOf } from '../model/declared.ts';
import type { Mail, Place } from '../model/places.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model, Step } from '../model/spec.ts';

export interface Footprint {
  reads: string[];
  writes: string[];
  /** The facts that it may change in a context, at once or by mail. They clash with nothing, but can unlock a turn. */
  teaches: string[];
}

export const FLOOR = 'floor';
export const onBoard = (task: string) => `task:${task}`;
/** A file, and the place that a step with a computed name writes. */
export const asFile = (name: string) => [`file:${name}`, 'file'];
/** A spawn writes this. It gives the member back every turn that was over. */
export const birthOf = (member: string) => `birth:${member}`;
export const lifeOf = (member: string) => `life:${member}`;
/** Taking mail in writes a mailbox. Sending only reads it, so that two sends clash only over a fact that both carry. */
export const mailboxOf = (member: string) => `mail:${member}`;
export const isMail = (place: string) => place.startsWith('mail:');
/** One fact of a member's or, without a name, any of them. */
export const inContext = (member: string, fact?: string) =>
  `fact:${member}${fact === undefined ? '' : `:${fact}`}`;

const touching = (reads: string[], writes: string[] = [], teaches: string[] = []): Footprint => ({
  reads,
  writes,
  teaches,
});

export const takingMail = (member: string) => touching([], [mailboxOf(member)]);

export function together(a: Footprint, b: Footprint): Footprint {
  return touching([...a.reads, ...b.reads], [...a.writes, ...b.writes], [...a.teaches, ...b.teaches]);
}

/** Covers the step in every state, played or refused, since the step's definition does. */
export function footprintOf(model: Model, member: string, step: Step): Footprint {
  const { reads, writes } = accessOf(model, member, step);
  const parts = writes.map((place) => writing(model, member, place));
  return touching(
    [
      ...reads.flatMap(shared),
      ...[...reads, ...writes].flatMap(kindOf),
      ...parts.flatMap((part) => part.reads),
    ],
    [...reads.filter(isUnnamed).flatMap(shared), ...parts.flatMap((part) => part.writes)],
    parts.flatMap((part) => part.teaches),
  );
}

/** A file or a lock with a computed name may be any. So its step writes the whole kind, which every other step reads. */
const kindOf = ({ kind }: Place) => (kind === 'file' || kind === 'lock' ? [kind] : []);
const isUnnamed = (place: Place) => kindOf(place).length > 0 && !('name' in place);

/** The names under which others can clash over a place. Nobody else can touch a living member's context or notebook. */
function shared(place: Place): string[] {
  switch (place.kind) {
    case 'fact':
    case 'note':
      return [];
    case 'task':
    case 'ownership':
      return [onBoard(place.name)];
    case 'file':
    case 'lock':
    case 'check':
      return [place.name === undefined ? place.kind : `${place.kind}:${place.name}`];
    case 'life':
      return [lifeOf(place.name)];
    case 'member':
      return [birthOf(place.name), lifeOf(place.name), mailboxOf(place.name)];
    case 'floor':
      return [FLOOR];
    case 'mail':
      return place.to.map(mailboxOf);
  }
}

function writing(model: Model, member: string, place: Place): Footprint {
  if (place.kind === 'mail') {
    const members = recipients(model, place);
    // Where mail is taken in one message at a time, the order of any two counts.
    const queues = members.filter((member) => deliveryTo(model, member) === 'one-at-a-time');
    return together(mailing(members, place.facts), touching([], queues.map(mailboxOf)));
  }
  return touching([], shared(place), place.kind === 'fact' ? [inContext(member, place.name)] : []);
}

function mailing(members: string[], facts: string[] | undefined): Footprint {
  if (!facts)
    return touching(
      [],
      members.map(mailboxOf),
      members.map((member) => inContext(member)),
    );
  const each = (place: (member: string, fact: string) => string) =>
    members.flatMap((member) => facts.map((fact) => place(member, fact)));
  return touching(
    members.map(mailboxOf),
    each((member, fact) => `${mailboxOf(member)}:${fact}`),
    each(inContext),
  );
}

/** Mail for a task's owner could reach any member whose script can make it that. */
function recipients(model: Model, { to, ownerOf }: Mail): string[] {
  if (ownerOf === undefined) return to;
  const takes = (member: string, step: Step) =>
    accessOf(model, member, step).writes.some(
      (place) => place.kind === 'ownership' && place.name === ownerOf,
    );
  return Object.keys(model.members).filter(
    (member) =>
      to.includes(member) ||
      model.members[member]!.turns.some((turn) => turn.do.some((step) => takes(member, step))),
  );
}
