// What a timeline shows of a run, measured in moves. There are no words or pixels here yet.
import { isDone, taskInHand } from '../../../model/board.ts';
import { eventsOf, type Event, type EventType } from '../../../model/events.ts';
import type { Json, Table } from '../../../model/json.ts';
import { wrongBeliefs } from '../../../run/beliefs.ts';
import { isStray, moverOf } from '../../../run/frames.ts';
import { firstLoop } from '../../../run/loop.ts';
import { lostClaimsIn } from '../../../run/lost-claims.ts';
import type { Run } from '../../../run/run.ts';
import { thingsIn, type Thing } from '../../../run/things.ts';
import { barsOf, type Bar } from './bars.ts';
import { lockLane, numbering, type Keyed, type Span } from './span.ts';
import {
  absencesOf,
  holdsOf,
  stretchesOf,
  waitsOf,
  type Absence,
  type Hold,
  type Wait,
} from './stretches.ts';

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

/** A wrong value of a fact, or a task that is no longer the member's own. */
export type Belief = Keyed & { kind: 'belief' } & ({ fact: string; value: Json } | { task: string });

export interface Mark extends Keyed {
  kind: 'mark';
  /** A message that is `dropped` has a mark only if it was for nobody, and so has no lane to fly to. */
  event: Event<MarkedType | 'dropped'>;
  inTask: boolean;
  /** Whether the move breaks a rule. */
  breaks: boolean;
  /** The same member's next move. */
  next?: number;
}

export interface Turn extends Span {
  /** Whether its end needs a sign: mail has waited for it, or the bar of a task runs on over it. */
  endMatters?: boolean;
}

export type Shape = Bar | Letter | Belief | Mark | Hold | Wait;

export interface Shapes {
  /** In the order in which they begin. */
  shapes: Shape[];
  turns: Turn[];
  absences: Absence[];
  /** The rules that the last move breaks. */
  broken: string[];
  /** The move at which the last task of each batch passed. */
  barriers: { batch: number; at: number }[];
  /** The moves after `from`, up to `to`, can repeat for ever. */
  loop?: { from: number; to: number };
}

/** These are drawn as bars, letters and turns, or not at all. Every other event is a mark. */
const UNMARKED = [
  ...['claimed', 'completed', 'reported', 'unblocked', 'boundary', 'turn-ended'],
  ...['sent', 'delivered', 'ignored', 'echoed', 'dropped', 'misaddressed'],
] as const satisfies EventType[];
export type MarkedType = Exclude<EventType, (typeof UNMARKED)[number]>;
const isMarked = (event: Event): event is Event<MarkedType> => !UNMARKED.some((type) => type === event.type);

export function shapesOf(run: Run): Shapes {
  return {
    shapes: [
      ...beliefsOf(run),
      ...barsOf(run.frames),
      ...holdsOf(run),
      ...waitsOf(run),
      ...lettersOf(run),
      ...marksOf(run),
    ].sort((a, b) => a.from - b.from),
    turns: turnsOf(run),
    absences: absencesOf(run),
    broken: run.frames.at(-1)!.state.broken,
    barriers: barriersOf(run),
    loop: run.outcome === 'running' ? firstLoop(run.model, run.frames) : undefined,
  };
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

/** A value that a member notes, and makes true with its very next move, was a plan and no mistake. */
function wasPlan({ frames }: Run, { member, from, to, fact }: Span & { fact: string }): boolean {
  return (
    eventsOf(frames[from]!.events, 'noted').some(({ facts }) => Object.hasOwn(facts, fact)) &&
    to === frames.findIndex((frame, at) => at > from && moverOf(frame) === member) &&
    eventsOf(frames[to]!.events, 'wrote', 'swapped').length > 0
  );
}

function beliefsOf(run: Run): Belief[] {
  const keyOf = numbering();
  const facts = stretchesOf(run, (_, at) =>
    wrongBeliefs(run, at).map(({ member, name: fact, value }) => ({ member, fact, value })),
  ).filter((belief) => !wasPlan(run, belief));
  return [...facts, ...lostClaimsIn(run.frames)].map((belief) => ({
    ...belief,
    kind: 'belief',
    key: keyOf('belief', belief.member, 'fact' in belief ? belief.fact : belief.task),
  }));
}

/** A move has one mark at most in its member's lane. A spawn has another where the newcomer arrives. */
export function marksOf({ model, frames }: Run): Mark[] {
  const keyOf = numbering();
  const latest = new Map<string, Mark>();
  return frames.flatMap((frame, at) => {
    const mover = moverOf(frame) ?? '';
    const before = latest.get(mover);
    if (before) before.next ??= at;
    const marked = frame.events.filter((each) => isMarked(each) || isStray(model, each));
    const event = marked.find(({ type }) => type === 'stopped') ?? marked[0];
    if (!event) return [];
    return [mover, ...(event.type === 'spawned' ? [event.newcomer] : [])].map((member) => {
      const inTask = taskInHand(frame.state.board, member) !== undefined;
      const breaks = member === mover && frame.state.broken.length > 0;
      const key = keyOf('mark', member, 'passed' in event && !event.passed ? 'failed' : event.type);
      latest.set(member, { kind: 'mark', key, member, event, inTask, breaks, from: at, to: at });
      return latest.get(member)!;
    });
  });
}

function turnsOf({ frames }: Run): Turn[] {
  const turns: Turn[] = [];
  const open = new Map<string, Turn>();
  frames.forEach(({ events, state }, at) => {
    for (const event of eventsOf(events, 'boundary', 'turn-ended', 'stopped')) {
      const { member } = event;
      const turn = open.get(member);
      if (turn) {
        const { life, mailbox } = state.members[member]!;
        turn.to = at;
        turn.endMatters =
          life === 'alive' && (mailbox.length > 0 || taskInHand(state.board, member) !== undefined);
      }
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

export const laneOf = (shape: Shape): string => (shape.kind === 'hold' ? lockLane(shape.lock) : shape.member);

/** Whether the run ends on something that would last for ever, which needs room after the last move to be seen. */
export const lingers = (shapes: Shape[]): boolean =>
  shapes.some(
    (shape) =>
      shape.to === Infinity && ('inVain' in shape ? shape.inVain : 'orphaned' in shape && shape.orphaned),
  );

/** The move that shows a shape best, of those played so far. */
export const momentOf = ({ kind, from, to }: Shape, cursor: number): number =>
  kind === 'belief' || kind === 'hold' || kind === 'wait' || to > cursor ? from : to;

/** A shape's twins in the scene, after `cursor` moves. */
export function thingsOf(shape: Shape, cursor: number): Thing[] {
  const { member } = shape;
  if (shape.ghostOf !== undefined) return [];
  switch (shape.kind) {
    case 'bar':
      return [shape.task === undefined ? `member:${member}` : `task:${shape.task}`];
    case 'belief':
      return ['fact' in shape ? `fact:${member}:${shape.fact}` : `task:${shape.task}`];
    case 'hold':
    case 'wait':
      return [shape.lock === null ? `member:${member}` : `lock:${shape.lock}`];
    case 'letter':
      return shape.to <= cursor && shape.fate === 'delivered'
        ? Object.keys(shape.facts).map((name): Thing => `fact:${member}:${name}`)
        : [`mailbox:${member}`];
    case 'mark': {
      const things = shape.event.type === 'dropped' ? [] : thingsIn(shape.event);
      return things.length > 0 ? things : [`member:${member}`];
    }
  }
}
