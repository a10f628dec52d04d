import { computeAll } from '../evaluate.ts';
import { equal, mapTable, own, type Json, type Table } from '../json.ts';
import { emit, learn, mover, snapshot, type Move } from '../move.ts';
import { WHOLE_CONTEXT, type Place } from '../places.ts';
import type { Delivery, MailFault, Model } from '../spec.ts';
import type { Message } from '../state.ts';
import { define, valuesFor, type Site } from './define.ts';
import { forbidden, overfull, oversized } from './guards.ts';

export const send = define('send', {
  names: ({ to }) => [{ kind: 'member', name: to, path: ['to'], orGroup: true, computable: 'value' }],
  computes: ({ facts }) => valuesFor('fact', facts, 'facts'),
  reads: ({ to, everything }, site) => {
    // A full mailbox refuses even a message that would have been lost.
    const mail: Place = { kind: 'mail', to: mailboxesAt(site, routeOf(site, to).addresses) };
    return everything ? [mail, WHOLE_CONTEXT] : [mail];
  },
  writes: ({ to, facts = {}, everything }, site) => {
    const { fault, addresses } = routeOf(site, to);
    if (fault && 'drop' in fault) return [];
    return [
      { kind: 'mail', to: mailboxesAt(site, addresses), facts: everything ? undefined : Object.keys(facts) },
    ];
  },
  refusals: ['cannot-message', 'mailbox-full', 'too-large'],
  action: { words: ['member', 'known-fact'], args: (to, fact) => ({ to, facts: { [fact]: `$${fact}` } }) },
  rule: (move, args, step) => {
    const { model, member } = move;
    const history = args.everything ? mapTable(move.view.context, (fact) => fact.value) : {};
    const facts = { ...history, ...computeAll(args.facts, move.view) };
    const { recipients, fault, addresses } = routeOf({ model, member, step }, args.to);
    const refusal = forbidden(move, 'message', addresses) ?? overfull(move, addresses) ?? oversized(facts);
    if (refusal) return refusal;
    if (own(model.groups.member, args.to)) emit(move, 'broadcast', { group: args.to, recipients, facts });
    for (const to of recipients) post(move, to, facts, { fault });
    return undefined;
  },
});

/** Whom a `send` is meant for, the scripted fault on it, and the address that each copy really gets. */
function routeOf({ model, member, step }: Site, to: string) {
  const recipients = own(model.groups.member, to)?.filter((other) => other !== member) ?? [to];
  const scripted = model.faults.find(({ on }) => on === step.id);
  const fault = scripted && 'stop' in scripted ? undefined : scripted;
  const addresses = recipients.map((meant) => (fault && 'misaddress' in fault ? fault.misaddress : meant));
  return { recipients, fault, addresses };
}

const mailboxesAt = ({ model }: Site, addresses: string[]) =>
  addresses.filter((name) => own(model.members, name));

/** Puts a new message on its way. */
export function post(
  move: Move,
  to: string,
  facts: Table<Json>,
  { gate, fault }: { gate?: string; fault?: MailFault } = {},
): undefined {
  const id = ++move.after.messages;
  const message: Message = { id, ...snapshot(move, facts), echoes: 0, readers: [], ...(gate && { gate }) };
  emit(move, 'sent', { to, message });
  const isLost = !own(move.model.members, to) && !(fault && 'misaddress' in fault);
  if (isLost) strike(move, to, message, { drop: true });
  else if (fault) strike(move, to, message, fault);
  else move.after.members[to]!.mailbox.push(message);
}

/** Lets a fault decide where a message that is in no mailbox ends up. */
export function strike(move: Move, to: string, message: Message, fault: MailFault): void {
  if ('drop' in fault) return emit(move, 'dropped', { to, message });
  if ('duplicate' in fault) {
    move.after.members[to]!.mailbox.push({ ...message, echoes: message.echoes + fault.duplicate });
    return emit(move, 'duplicated', { to, message });
  }
  own(move.after.members, fault.misaddress)?.mailbox.push(message);
  emit(move, 'misaddressed', { to, instead: fault.misaddress, message });
}

export function deliveryTo({ members, delivery }: Model, member: string): Delivery {
  return members[member]!.delivery ?? delivery;
}

/** Takes waiting mail into the mover's context, oldest first: all of it, or one message. Returns the facts that entered. */
export function deliver(move: Move): string[] {
  const { mailbox, context } = move.before.members[move.member]!;
  if (mailbox.length === 0) return [];
  const taken = deliveryTo(move.model, move.member) === 'one-at-a-time' ? mailbox.slice(0, 1) : mailbox;
  const entered = new Map<string, Json>();

  for (const message of taken) {
    if (move.model.oncePerId && message.readers.includes(move.member)) {
      emit(move, 'ignored', { message });
      continue;
    }
    const replaced: Table<Json> = {};
    for (const [fact, value] of Object.entries(message.facts)) {
      const old = entered.has(fact) ? entered.get(fact) : own(context, fact)?.value;
      if (old !== undefined && !equal(old, value)) replaced[fact] = old;
      entered.set(fact, value);
    }
    learn(move, message.facts, { kind: 'mail', from: message.from, made: message.at });
    emit(move, 'delivered', { message, replaced });
  }

  const echoes = taken.filter((message) => message.echoes > 0).map((message) => echo(message, move.member));
  for (const message of echoes) emit(move, 'echoed', { message });
  mover(move).mailbox = [...mailbox.slice(taken.length), ...echoes];
  return [...entered.keys()];
}

function echo(message: Message, reader: string): Message {
  return { ...message, echoes: message.echoes - 1, readers: [...new Set([...message.readers, reader])] };
}
