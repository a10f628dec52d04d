// The things of a run that a view can draw, name or light. Every view calls them the same.
import type { Event } from '../model/events.ts';
import type { Subject } from './why.ts';

export type Thing =
  | `${'member' | 'mailbox' | 'notebook' | 'task' | 'receipt' | 'file' | 'check' | 'lock' | 'rule'}:${string}`
  | `fact:${string}:${string}`;

export function thingOf(subject: Subject): Thing {
  return subject.kind === 'fact'
    ? `fact:${subject.member}:${subject.name}`
    : `${subject.kind}:${subject.name}`;
}

/** The member that a thing is or belongs to. */
export function holderOf(thing: Thing): string | undefined {
  const [kind = '', member] = thing.split(':');
  return ['member', 'mailbox', 'notebook', 'fact'].includes(kind) ? member : undefined;
}

/** What an event changed or looked at, besides the member that moved. */
export function thingsIn(event: Event): Thing[] {
  const facts = (table: object) => Object.keys(table).map((name): Thing => `fact:${event.member}:${name}`);
  const files = (names: string[]) => names.map((name): Thing => `file:${name}`);

  switch (event.type) {
    case 'boundary':
    case 'turn-ended':
    case 'worked':
    case 'spoke':
    case 'adjourned':
    case 'forgot':
    case 'restarted':
    case 'wiped':
    case 'stopped':
    case 'timed-out':
    case 'broadcast':
    case 'exited':
      return [];
    case 'refused':
      if (event.code === 'not-holder') return [`lock:${event.subject}`];
      return event.code === 'changed' ? files([event.subject!]) : [];
    case 'spawned':
      return [
        `member:${event.newcomer}`,
        ...Object.keys(event.facts).map((name): Thing => `fact:${event.newcomer}:${name}`),
      ];
    case 'locked':
    case 'unlocked':
      return [`lock:${event.lock}`];
    case 'broke':
      return event.rules.map((rule): Thing => `rule:${rule}`);
    case 'swapped':
      return files([event.file]);
    case 'delivered':
      return facts(event.message.facts);
    case 'ignored':
    case 'echoed':
      return [`mailbox:${event.member}`];
    case 'sent':
    case 'dropped':
    case 'duplicated':
      return [`mailbox:${event.to}`];
    case 'misaddressed':
      return [`mailbox:${event.to}`, `mailbox:${event.instead}`];
    case 'created':
      return event.tasks.map((task): Thing => `task:${task}`);
    case 'claimed':
      return [`task:${event.task}`, ...facts(event.brief)];
    case 'completed':
    case 'released':
    case 'unblocked':
    case 'proposed':
    case 'approved':
    case 'rejected':
    case 'preapproved':
    case 'judged':
    case 'escalated':
    case 'ruled':
      return [`task:${event.task}`];
    case 'reported':
      return [`task:${event.task}`, `receipt:${event.task}`];
    case 'inspected':
      return [`receipt:${event.task}`, ...facts(event.facts)];
    case 'read':
      return [...files(Object.values(event.files)), ...facts(event.facts)];
    case 'wrote':
    case 'added':
      return files(Object.keys(event.files));
    case 'noted':
      return facts(event.facts);
    case 'chose':
      return [`fact:${event.member}:${event.param}`];
    case 'remembered':
      return [`notebook:${event.member}`];
    case 'checked':
      return [`check:${event.name}`];
  }
}
