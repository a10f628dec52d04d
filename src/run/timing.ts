// Model time, worked out from a run's frames. A move starts when its member is free and all that
// it depends on has happened. These are the lesson's own units and measure nothing real.
import { isReady } from '../model/board.ts';
import { accessOf, tasksOf } from '../model/declared.ts';
import { subjectsIn } from '../model/evaluate.ts';
import { eventsOf, type Event } from '../model/events.ts';
import { meantBy } from '../model/groups.ts';
import { own, type Table } from '../model/json.ts';
import { mentions, testsIn } from '../model/mentions.ts';
import type { Place } from '../model/places.ts';
import type { Model, Step } from '../model/spec.ts';
import { isLastResort } from '../model/turns.ts';
import { memberView } from '../model/view.ts';
import { moverOf, type Frame } from './frames.ts';

export interface Timing {
  /** By move: when it started and ended. */
  spans: { start: number; end: number }[];
  total: number;
  /** The chain of dependent tasks with the most work in it, and that work. */
  criticalPath: { tasks: string[]; length: number };
}

export function timingOf(model: Model, frames: readonly Frame[]): Timing {
  const spans = [{ start: 0, end: 0 }];
  /** When each member, task, file and lock, and the floor, last changed, and when each file's reads ended. */
  const clocks = new Map<string, number>();
  const work: Table<number> = {};

  frames.slice(1).forEach((frame, index) => {
    const before = frames[index]!.state;
    const member = moverOf(frame)!;
    const { waitsFor, changes, reads = [] } = touched(model, member, frame);
    const arrivals = eventsOf(frame.events, 'delivered', 'ignored').map(
      ({ message }) => spans[message.at]!.end,
    );
    const start = Math.max(
      ...arrivals,
      ...[`member:${member}`, ...waitsFor, ...changes].map((key) => clocks.get(key) ?? 0),
    );
    const takes = eventsOf(frame.events, 'refused').length > 0 ? 0 : (frame.step?.takes ?? 0);
    spans.push({ start, end: start + takes });
    for (const key of [`member:${member}`, ...changes]) clocks.set(key, start + takes);
    // Readers do not wait for each other, so the last to be played need not be the last to end.
    for (const key of reads) clocks.set(key, Math.max(clocks.get(key) ?? 0, start + takes));

    for (const [task, { status, owner }] of takes > 0 ? Object.entries(before.board.tasks) : []) {
      if (owner === member && (status === 'in_progress' || status === 'running'))
        work[task] = (work[task] ?? 0) + takes;
    }
    // Its old owner may work on beside the next, so only the next one's work leads anywhere.
    for (const { task } of eventsOf(frame.events, 'released')) work[task] = 0;
  });
  return {
    spans,
    total: spans.reduce((latest, { end }) => Math.max(latest, end), 0),
    criticalPath: longestChain(model, work),
  };
}

/** The clocks that a move waits for, those that it also sets, and those of the reads that it makes. */
interface Touched {
  waitsFor: string[];
  changes: string[];
  reads?: string[];
}

export function touched(model: Model, member: string, frame: Frame): Touched {
  const { events } = frame;
  const [boundary] = eventsOf(events, 'boundary');
  if (boundary && boundary.turn !== null)
    return { waitsFor: awaitedBy(model, member, boundary.turn, frame), changes: [] };
  const stops = eventsOf(events, 'stopped').map(() => `life:${member}`);
  if (!frame.step) return { waitsFor: [], changes: stops };

  const step = narrowed(frame.step, events);
  const { reads, writes } = accessOf(model, member, step);
  const tasks = tasksOf(step);
  const waitsFor = [...withDependencies(model, tasks), ...reads.flatMap(clocksOf)];
  if (eventsOf(events, 'refused').length > 0) {
    // These find a file changed, or nothing left to take, only once that has happened.
    const looked = step.kind === 'swap' || step.kind === 'claim' ? writes.flatMap(clocksOf) : [];
    return { waitsFor: [...waitsFor, ...looked], changes: [] };
  }
  return {
    waitsFor: [...waitsFor, ...writes.flatMap(readersOf)],
    changes: [...tasks.map((task) => `task:${task}`), ...writes.flatMap(clocksOf), ...stops],
    reads: reads.flatMap(readersOf),
  };
}

function withDependencies({ tasks }: Model, ids: string[]): string[] {
  return ids.flatMap((id) => [id, ...(own(tasks, id)?.after ?? [])]).map((id) => `task:${id}`);
}

/** A step that picks from a group holds up only what it picked. */
function narrowed(step: Step, events: Event[]): Step {
  const [picked] = eventsOf(events, 'claimed', 'spawned');
  if (!picked) return step;
  return picked.type === 'claimed'
    ? { kind: 'claim', args: picked.task }
    : { kind: 'spawn', args: { from: picked.newcomer } };
}

/** The clocks that the start of a turn waits for. A late timeout waits for all that anybody has done. */
function awaitedBy(model: Model, member: string, index: number, { state }: Frame): string[] {
  const turn = model.members[member]!.turns[index]!;
  if (isLastResort(model, turn)) return Object.keys(model.members).map((other) => `member:${other}`);
  const view = memberView(model, state, member);
  return (turn.when ? testsIn(turn.when) : []).flatMap((test) => {
    if ('floor' in test) return 'floor';
    if ('alive' in test) return subjectsIn('member', test.alive, view).map((other) => `life:${other}`);
    const tasks = mentions(test).flatMap(({ kind, name, naming }) => {
      if (naming) return subjectsIn('task', `$${name}`, view);
      return kind === 'task' ? meantBy(model.groups, 'task', name) : [];
    });
    // One task is enough to make its group ready.
    const enough = 'ready' in test ? tasks.find((task) => isReady(view, task, member)) : undefined;
    return withDependencies(model, enough === undefined ? tasks : [enough]);
  });
}

function clocksOf(place: Place): string[] {
  switch (place.kind) {
    case 'task':
    case 'ownership':
      return [`task:${place.name}`];
    case 'file':
    case 'lock':
    case 'life':
      return [`${place.kind}:${place.name}`];
    case 'member':
      return [`member:${place.name}`, `life:${place.name}`];
    case 'floor':
      return ['floor'];
    // A member's own clock covers what is private, mail is timed where it arrives, and nobody waits for a check.
    case 'fact':
    case 'note':
    case 'mail':
    case 'check':
      return [];
  }
}

const readersOf = (place: Place) => (place.kind === 'file' ? [`reads:${place.name}`] : []);

function longestChain({ tasks }: Model, work: Table<number>): Timing['criticalPath'] {
  const chains = new Map<string, Timing['criticalPath']>();
  const longest = (ids: string[]) =>
    ids
      .map(chainTo)
      .reduce((best, chain) => (chain.length > best.length ? chain : best), { tasks: [], length: 0 });
  function chainTo(task: string): Timing['criticalPath'] {
    if (!chains.has(task)) {
      const before = longest(tasks[task]!.after);
      chains.set(task, { tasks: [...before.tasks, task], length: before.length + (work[task] ?? 0) });
    }
    return chains.get(task)!;
  }
  return longest(Object.keys(tasks));
}

/** Each turn carries one unit for the member's instructions, and one for each fact in its fullest context. */
export function contextCarried(model: Model, frames: readonly Frame[]): number {
  const loads: number[] = [];
  const openTurn = new Map<string, number>();
  for (const frame of frames) {
    const member = moverOf(frame);
    if (member === undefined || model.members[member]!.person) continue;
    if (eventsOf(frame.events, 'boundary').some(({ turn }) => turn !== null))
      openTurn.set(member, loads.push(0) - 1);
    const turn = openTurn.get(member);
    if (turn === undefined) continue;
    loads[turn] = Math.max(loads[turn]!, 1 + Object.keys(frame.state.members[member]!.context).length);
    if (eventsOf(frame.events, 'turn-ended').length > 0) openTurn.delete(member);
  }
  return loads.reduce((sum, load) => sum + load, 0);
}
