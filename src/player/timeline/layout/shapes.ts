// What a timeline shows of a run, measured in moves. There are no words or pixels here yet.
import { isDone, taskInHand } from '../../../model/board.ts';
import { eventsOf, type Event, type EventType } from '../../../model/events.ts';
import { canonical, type Json, type Table } from '../../../model/json.ts';
import { wrongBeliefs } from '../../../run/beliefs.ts';
import { moverOf } from '../../../run/frames.ts';
import { firstLoop } from '../../../run/loop.ts';
import type { Run } from '../../../run/run.ts';
import { thingsIn, type Thing } from '../../../run/things.ts';

/** `to` is Infinity for something that never ends. */
export interface Span {
  member: string;
  from: number;
  to: number;
}

interface Keyed extends Span {
  /** The same in two runs for what is the same in both. */
  key: string;
  /** The name of another run, if only that one has this shape. */
  ghostOf?: string;
}

export interface Bar extends Keyed {
  kind: 'bar';
  task?: string;
  /** What the member is busy with, outside any task. */
  work?: string;
  attempt: number;
  /** Where the try before this one was handed in. */
  after?: number;
  completed?: boolean;
  /** Drawn as an outline, so that the other bars stand out. */
  hollow?: boolean;
}

/** A message, from its sending to the end of its wait in the mailbox of `member`. */
export interface Letter extends Keyed {
  kind: 'letter';
  sender: string;
  /** The lane that it leaves: the sender's, unless a fault has sent it on. */
  origin: string;
  facts: Table<Json>;
  /** Whether it finds its reader in the middle of a turn. */
  heldUp: boolean;
  fate?: 'delivered' | 'ignored' | 'dropped' | 'misaddressed';
}

export interface Belief extends Keyed {
  kind: 'belief';
  fact: string;
  value: Json;
}

export interface Mark extends Keyed {
  kind: 'mark';
  event: Event<MarkedType>;
  inTask: boolean;
  /** The same member's next move. */
  next?: number;
}

export type Shape = Bar | Letter | Belief | Mark;

export interface Shapes {
  /** In the order in which they begin. */
  shapes: Shape[];
  turns: Span[];
  /** The move at which the last task of each batch passed. */
  barriers: { batch: number; at: number }[];
  /** The moves after `from`, up to `to`, can repeat for ever. */
  loop?: { from: number; to: number };
}

/** These are drawn as bars, letters and turns, or not at all. Every other event is a mark. */
const UNMARKED = [
  ...['claimed', 'completed', 'reported', 'unblocked', 'boundary', 'turn-ended'],
  ...['sent', 'broadcast', 'delivered', 'ignored', 'echoed', 'dropped', 'misaddressed'],
] as const satisfies EventType[];
export type MarkedType = Exclude<EventType, (typeof UNMARKED)[number]>;
const isMarked = (event: Event): event is Event<MarkedType> => !UNMARKED.some((type) => type === event.type);

/** Numbers each use of a name. */
export function numbering(): (...name: string[]) => string {
  const counts = new Map<string, number>();
  return (...parts) => {
    const name = parts.join(':');
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}:${counts.get(name)!}`;
  };
}

export function shapesOf(run: Run): Shapes {
  return {
    shapes: [...beliefsOf(run), ...barsOf(run), ...lettersOf(run), ...marksOf(run)].sort(
      (a, b) => a.from - b.from,
    ),
    turns: turnsOf(run),
    barriers: barriersOf(run),
    loop: run.outcome === 'running' ? firstLoop(run.model, run.frames) : undefined,
  };
}

function barsOf({ frames }: Run): Bar[] {
  const bars: Bar[] = [];
  const latest = new Map<string, Bar>();
  frames.forEach(({ events }, at) => {
    for (const { type, member, task } of eventsOf(events, 'claimed', 'completed', 'reported')) {
      const last = latest.get(task);
      if (type === 'claimed' || !last) {
        const attempt = (last?.attempt ?? 0) + 1;
        const key = `bar:${task}:${attempt}`;
        bars.push({ kind: 'bar', key, member, task, attempt, after: last?.to, from: at, to: Infinity });
        latest.set(task, bars.at(-1)!);
      }
      if (type !== 'claimed') Object.assign(latest.get(task)!, { to: at, completed: type === 'completed' });
    }
  });
  return bars;
}

export function lettersOf({ model, frames }: Run): Letter[] {
  const letters: Letter[] = [];
  const waiting = new Map<number, Letter>();
  const keyOf = numbering();
  frames.forEach(({ events, state }, at) => {
    for (const event of events) {
      if (!('message' in event) || event.type === 'duplicated') continue;
      const { id, from: sender, facts } = event.message;
      const ended = waiting.get(id);
      if (ended) Object.assign(ended, { to: at, fate: event.type });
      waiting.delete(id);

      if (event.type !== 'sent' && event.type !== 'misaddressed' && event.type !== 'echoed') continue;
      const member =
        event.type === 'sent' ? event.to : event.type === 'echoed' ? event.member : event.instead;
      if (!Object.hasOwn(model.members, member)) continue;
      const key = keyOf('letter', sender, member);
      letters.push({
        kind: 'letter',
        key,
        member,
        sender,
        origin: event.member,
        heldUp: state.members[member]!.position !== null,
        facts,
        from: at,
        to: Infinity,
      });
      waiting.set(id, letters.at(-1)!);
    }
  });
  return letters;
}

function beliefsOf(run: Run): Belief[] {
  const beliefs: Belief[] = [];
  const keyOf = numbering();
  let open = new Map<string, Belief>();
  run.frames.forEach((_, at) => {
    const held = new Map<string, Belief>();
    for (const { member, name: fact, value } of wrongBeliefs(run, at)) {
      const id = canonical([member, fact, value]);
      if (!open.has(id)) {
        const key = keyOf('belief', member, fact);
        beliefs.push({ kind: 'belief', key, member, fact, value, from: at, to: Infinity });
      }
      held.set(id, open.get(id) ?? beliefs.at(-1)!);
    }
    for (const [id, belief] of open) if (!held.has(id)) belief.to = at;
    open = held;
  });
  return beliefs;
}

/** A move has one mark at most. */
export function marksOf({ frames }: Run): Mark[] {
  const keyOf = numbering();
  const latest = new Map<string, Mark>();
  return frames.flatMap((frame, at) => {
    const member = moverOf(frame) ?? '';
    const before = latest.get(member);
    if (before) before.next ??= at;
    const event = frame.events.find(isMarked);
    if (!event) return [];
    const inTask = taskInHand(frame.state.board, member) !== undefined;
    const key = keyOf('mark', member, 'passed' in event && !event.passed ? 'failed' : event.type);
    latest.set(member, { kind: 'mark', key, member, event, inTask, from: at, to: at });
    return latest.get(member)!;
  });
}

function turnsOf({ frames }: Run): Span[] {
  const turns: Span[] = [];
  const open = new Map<string, Span>();
  frames.forEach(({ events }, at) => {
    for (const event of eventsOf(events, 'boundary', 'turn-ended', 'stopped')) {
      const { member } = event;
      const turn = open.get(member);
      if (turn) turn.to = at;
      open.delete(member);
      if (event.type !== 'boundary' || event.turn === null) continue;
      turns.push({ member, from: at, to: Infinity });
      open.set(member, turns.at(-1)!);
    }
  });
  return turns;
}

function barriersOf({ model: { tasks }, frames }: Run): Shapes['barriers'] {
  const batches = new Set(Object.values(tasks).flatMap(({ batch }) => batch ?? []));
  return [...batches].flatMap((batch) => {
    const members = Object.keys(tasks).filter((task) => tasks[task]!.batch === batch);
    const at = frames.findIndex(({ state: { board } }) =>
      members.every((task) => isDone({ tasks, board }, task)),
    );
    return at < 0 ? [] : { batch, at };
  });
}

/** The move that shows a shape best, of those played so far. */
export const momentOf = ({ kind, from, to }: Shape, cursor: number): number =>
  kind === 'belief' || to > cursor ? from : to;

/** A shape's twins in the scene, after `cursor` moves. */
export function thingsOf(shape: Shape, cursor: number): Thing[] {
  const { member } = shape;
  if (shape.ghostOf !== undefined) return [];
  switch (shape.kind) {
    case 'bar':
      return [shape.task === undefined ? `member:${member}` : `task:${shape.task}`];
    case 'belief':
      return [`fact:${member}:${shape.fact}`];
    case 'letter':
      return shape.to <= cursor && shape.fate === 'delivered'
        ? Object.keys(shape.facts).map((name): Thing => `fact:${member}:${name}`)
        : [`mailbox:${member}`];
    case 'mark': {
      const things = thingsIn(shape.event);
      return things.length > 0 ? things : [`member:${member}`];
    }
  }
}
