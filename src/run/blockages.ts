// Where newer information stopped on its way to a member who relied on an older value.
import { eventsOf, type Event } from '../model/events.ts';
import { equal, own, type Json } from '../model/json.ts';
import { truthOf } from '../model/outcome.ts';
import { eventsIn, type Played } from './frames.ts';
import type { Reliance } from './why.ts';

export type Obstacle =
  /** What became of a message that carried the value. */
  | 'lost'
  | 'unread'
  | 'late'
  | 'overwritten'
  | 'elsewhere'
  /** A file changed after the member had read it. */
  | 'not-reread'
  /** No message ever carried it. */
  | 'untold'
  | 'unknown';

export interface Blockage {
  obstacle: Obstacle;
  /** Who needed which value of which fact. */
  member: string;
  name: string;
  value: Json;
  /** The member or file that had it, and the move at which it got no further. */
  holder: string;
  move: number;
}

export function blockagesOf(past: Played, reliances: Reliance[]): Blockage[] {
  const found = new Map<string, Blockage>();
  for (const reliance of reliances) {
    const blockage = staleRead(past, reliance) ?? missedValue(past, reliance);
    if (blockage) found.set(JSON.stringify([blockage.member, blockage.name]), blockage);
  }
  return [...found.values()];
}

function staleRead({ frames }: Played, { member, name, move, fact }: Reliance): Blockage | undefined {
  if (fact?.source.kind !== 'file') return undefined;
  const holder = fact.source.from!;
  const file = own(frames[move]!.state.files, holder);
  if (!file || file.by === member || equal(file.value, fact.value)) return undefined;
  return { obstacle: 'not-reread', member, name, value: file.value, holder, move: file.at };
}

function missedValue(past: Played, reliance: Reliance): Blockage | undefined {
  const { member, name, move, fact } = reliance;
  const { state } = past.frames.at(-1)!;
  const sends = eventsOf(eventsIn(past.frames), 'sent').filter(({ message }) =>
    Object.hasOwn(message.facts, name),
  );
  const others = Object.entries(state.members).filter(
    ([id, { context }]) => id !== member && name in context,
  );

  // A truth that has changed since, perhaps by this member's own write, is no longer what it missed.
  const [then, now] = [past.frames[move]!.state, state].map((at) => own(truthOf(past.model, at), name));
  if (fact && now !== undefined && equal(now, fact.value)) return undefined;

  // Without a declared truth, "newer" is the last word sent to this member, or anybody's if it has none itself.
  const [value] = [
    then,
    sends.findLast(({ to }) => to === member)?.message.facts[name],
    fact ? undefined : others[0]?.[1].context[name]!.value,
  ].filter((candidate) => candidate !== undefined);
  if (value === undefined || (fact && equal(value, fact.value))) return undefined;

  const carrying = sends.filter(({ message }) => equal(message.facts[name]!, value));
  const send = carrying.findLast(({ to }) => to === member) ?? carrying.at(-1);
  if (send) return { member, name, value, ...fateOf(past, send, reliance) };
  const knower = others.find(([, { context }]) => equal(context[name]!.value, value));
  if (!knower)
    return equal(now ?? value, value)
      ? { obstacle: 'unknown', member, name, value, holder: member, move }
      : undefined;
  return {
    obstacle: 'untold',
    member,
    name,
    value,
    holder: knower[0],
    move: knower[1].context[name]!.source.at,
  };
}

function fateOf(
  { frames }: Played,
  send: Event<'sent'>,
  { member, move }: Reliance,
): Pick<Blockage, 'obstacle' | 'holder' | 'move'> {
  const moveOf = (...types: ('delivered' | 'dropped' | 'misaddressed')[]) =>
    frames.findIndex(({ events }) =>
      eventsOf(events, ...types).some(
        (event) =>
          event.message.id === send.message.id &&
          (event.type === 'delivered' ? event.member : event.to) === member,
      ),
    );
  const [delivered, lost, sent] = [moveOf('delivered'), moveOf('dropped', 'misaddressed'), send.message.at];
  const holder = send.member;
  if (delivered >= 0 && delivered <= move) return { obstacle: 'overwritten', holder, move: delivered };
  if (lost >= 0) return { obstacle: 'lost', holder, move: lost };
  if (send.to !== member) return { obstacle: 'elsewhere', holder: send.to, move: sent };
  return { obstacle: sent > move ? 'late' : 'unread', holder, move: sent };
}
