import { computeAll } from '../evaluate.ts';
import { equal, mapTable, own, type Json, type Table } from '../json.ts';
import { emit, learn, mover, snapshot, type Move } from '../move.ts';
import { WHOLE_CONTEXT, type Place } from '../places.ts';
import type { Model, ScriptedFault, Step } from '../spec.ts';
import type { Message } from '../state.ts';
import { define, valuesFor } from './define.ts';
import { forbidden, overfull, oversized } from './guards.ts';

export const send = define('send', {
  names: ({ to }) => [{ kind: 'member', name: to, path: ['to'] }],
  computes: ({ facts }) => valuesFor('fact', facts, 'facts'),
  reads: ({ to, everything }, { model, step }) => {
    // A full mailbox refuses even a message that would have been lost.
    const { address } = routeOf(model, step, to);
    const mailbox: Place[] = own(model.members, address) ? [{ kind: 'mail', to: [address] }] : [];
    return everything ? [...mailbox, WHOLE_CONTEXT] : mailbox;
  },
  writes: ({ to, facts = {}, everything }, { model, step }) => {
    const { fault, address } = routeOf(model, step, to);
    if (!own(model.members, address) || (fault && 'drop' in fault)) return [];
    return [{ kind: 'mail', to: [address], facts: everything ? undefined : Object.keys(facts) }];
  },
  refusals: ['cannot-message', 'mailbox-full', 'too-large'],
  action: { words: ['member', 'known-fact'], args: (to, fact) => ({ to, facts: { [fact]: `$${fact}` } }) },
  rule: (move, args, step) => {
    const history = args.everything ? mapTable(move.view.context, (fact) => fact.value) : {};
    const facts = { ...history, ...computeAll(args.facts, move.view) };
    const { fault, address } = routeOf(move.model, step, args.to);
    const refusal = forbidden(move, 'message', [address]) ?? overfull(move, [address]) ?? oversized(facts);
    if (refusal) return refusal;
    return post(move, args.to, facts, { fault });
  },
});

/** The scripted fault on a `send`, and the address that the message really gets. */
function routeOf({ faults }: Model, { id }: Step, to: string): { fault?: ScriptedFault; address: string } {
  const fault = faults.find(({ on }) => on === id);
  return { fault, address: fault && 'misaddress' in fault ? fault.misaddress : to };
}

/** Puts a new message on its way. */
export function post(
  move: Move,
  to: string,
  facts: Table<Json>,
  { gate, fault }: { gate?: string; fault?: ScriptedFault } = {},
): undefined {
  const id = ++move.after.messages;
  const message: Message = { id, ...snapshot(move, facts), echoes: 0, readers: [], ...(gate && { gate }) };
  emit(move, 'sent', { to, message });
  if (fault) strike(move, to, message, fault);
  else move.after.members[to]!.mailbox.push(message);
}

export type MailFault = { drop: true } | { duplicate: number } | { misaddress: string };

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

/** Takes all waiting mail into the mover's context, oldest first. Returns the facts that entered. */
export function deliver(move: Move): string[] {
  const { mailbox, context } = move.before.members[move.member]!;
  if (mailbox.length === 0) return [];
  const entered = new Map<string, Json>();

  for (const message of mailbox) {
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

  const echoes = mailbox.filter((message) => message.echoes > 0).map((message) => echo(message, move.member));
  for (const message of echoes) emit(move, 'echoed', { message });
  mover(move).mailbox = echoes;
  return [...entered.keys()];
}

function echo(message: Message, reader: string): Message {
  return { ...message, echoes: message.echoes - 1, readers: [...new Set([...message.readers, reader])] };
}
