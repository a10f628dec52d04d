// What a timeline draws, measured in moves. `to` is Infinity for something that never ends.
import { isDone } from '../../model/board.ts';
import type { Event } from '../../model/events.ts';
import { canonical, type Json } from '../../model/json.ts';
import { staleFacts, truthOf } from '../../model/outcome.ts';
import type { Run } from '../../run/run.ts';
import type { IconName } from '../parts/icons.ts';

export interface Span {
  member: string;
  from: number;
  to: number;
}

export interface Bar extends Span {
  task: string;
  attempt: number;
}

/** A message's wait in the mailbox of `member`. */
export interface Wait extends Span {
  sender: string;
  fate?: 'delivered' | 'lost';
}

export interface Belief extends Span {
  fact: string;
  value: Json;
}

interface Mark {
  member: string;
  at: number;
  icon: IconName | 'boundary' | 'dot';
  tone?: 'good' | 'bad';
}

export interface Tracks {
  bars: Bar[];
  waits: Wait[];
  beliefs: Belief[];
  marks: Mark[];
  /** From a hand-in that was sent back to the start of the next try. */
  loops: Span[];
  /** The move at which the last task of each batch passed. */
  barriers: { batch: number; at: number }[];
}

export function tracksOf(run: Run): Tracks {
  const moves = run.frames.flatMap(({ events }, at) => events.map((event) => ({ event, at })));
  return {
    ...barsOf(moves),
    barriers: barriersOf(run),
    waits: waitsOf(moves),
    beliefs: beliefsOf(run),
    marks: moves.flatMap(({ event, at }) => {
      const look = lookOf(event);
      return look ? { member: event.member, at, ...look } : [];
    }),
  };
}

type Moves = { event: Event; at: number }[];

function barsOf(moves: Moves): Pick<Tracks, 'bars' | 'loops'> {
  const bars: Bar[] = [];
  const loops: Span[] = [];
  for (const { event, at } of moves) {
    if (event.type !== 'claimed' && event.type !== 'completed' && event.type !== 'reported') continue;
    const { member, task } = event;
    const last = bars.findLast((bar) => bar.task === task);
    if (event.type === 'claimed') {
      bars.push({ member, task, from: at, to: Infinity, attempt: (last?.attempt ?? 0) + 1 });
      if (last) loops.push({ member, from: last.to, to: at });
    } else if (last) last.to = at;
    else bars.push({ member, task, from: at, to: at, attempt: 1 });
  }
  return { bars, loops };
}

function barriersOf({ model: { tasks }, frames }: Run): Tracks['barriers'] {
  const batches = new Set(Object.values(tasks).flatMap(({ batch }) => batch ?? []));
  return [...batches].flatMap((batch) => {
    const members = Object.keys(tasks).filter((task) => tasks[task]!.batch === batch);
    const at = frames.findIndex(({ state: { board } }) =>
      members.every((task) => isDone({ tasks, board }, task)),
    );
    return at < 0 ? [] : { batch, at };
  });
}

function waitsOf(moves: Moves): Wait[] {
  const waits: Wait[] = [];
  const open = new Map<number, Wait>();
  for (const { event, at } of moves) {
    if (!('message' in event) || event.type === 'duplicated') continue;
    const { id, from } = event.message;
    const wait = open.get(id);
    if (wait) Object.assign(wait, { to: at, fate: event.type === 'delivered' ? 'delivered' : 'lost' });
    open.delete(id);

    const member =
      event.type === 'sent' ? event.to : event.type === 'misaddressed' ? event.instead : event.member;
    if (event.type === 'sent' || event.type === 'misaddressed' || event.type === 'echoed') {
      open.set(id, { member, sender: from, from: at, to: Infinity });
      waits.push(open.get(id)!);
    }
  }
  return waits;
}

function beliefsOf({ model, frames }: Run): Belief[] {
  const beliefs: Belief[] = [];
  let open = new Map<string, Belief>();
  frames.forEach(({ state }, at) => {
    const truth = truthOf(model, state);
    const held = new Map<string, Belief>();
    for (const member of Object.keys(model.members)) {
      for (const fact of staleFacts(state, member, truth)) {
        const { value } = state.members[member]!.context[fact]!;
        const key = canonical([member, fact, value]);
        if (!open.has(key)) beliefs.push({ member, fact, value, from: at, to: Infinity });
        held.set(key, open.get(key) ?? beliefs.at(-1)!);
      }
    }
    for (const [key, belief] of open) if (!held.has(key)) belief.to = at;
    open = held;
  });
  return beliefs;
}

type Look = Pick<Mark, 'icon' | 'tone'>;
const GOOD: Look = { icon: 'check', tone: 'good' };
const BAD: Look = { icon: 'cross', tone: 'bad' };
const FAULT: Look = { icon: 'bolt', tone: 'bad' };

const LOOKS: Partial<Record<Event['type'], Look>> = {
  boundary: { icon: 'boundary' },
  refused: { icon: 'ban', tone: 'bad' },
  sent: { icon: 'dot' },
  created: { icon: 'plus' },
  proposed: { icon: 'plus' },
  escalated: { icon: 'up' },
  restarted: { icon: 'reset' },
  read: { icon: 'eye' },
  inspected: { icon: 'eye' },
  wrote: { icon: 'pen' },
  remembered: { icon: 'pen' },
  spoke: { icon: 'speech' },
  adjourned: { icon: 'speech' },
  chose: { icon: 'speech' },
  ruled: { icon: 'speech' },
  noted: { icon: 'dot' },
  worked: { icon: 'clock' },
  approved: GOOD,
  preapproved: GOOD,
  rejected: BAD,
  forgot: { icon: 'cross' },
  dropped: FAULT,
  duplicated: FAULT,
  misaddressed: FAULT,
  wiped: FAULT,
  stopped: FAULT,
};

function lookOf(event: Event): Look | undefined {
  if (event.type === 'checked' || event.type === 'judged') return event.passed ? GOOD : BAD;
  return event.type === 'sent' && event.message.gate ? undefined : LOOKS[event.type];
}
