// Model time, worked out from a run's frames. A move starts when its member is free and all that
// it depends on has happened. These are the lesson's own units and measure nothing real.
import { accessOf, tasksOf } from '../model/declared.ts';
import { eventsOf } from '../model/events.ts';
import type { Table } from '../model/json.ts';
import { named } from '../model/mentions.ts';
import type { Place } from '../model/places.ts';
import type { Model } from '../model/spec.ts';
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
  /** When each member, task and file, and the floor, last changed, and when each file's reads ended. */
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

export function touched(model: Model, member: string, { step, events }: Frame): Touched {
  const withDependencies = (task: string) => [task, ...model.tasks[task]!.after].map((id) => `task:${id}`);
  const [boundary] = eventsOf(events, 'boundary');
  if (boundary && boundary.turn !== null) {
    const { when } = model.members[boundary.member]!.turns[boundary.turn]!;
    const floor = named('member', when).map(() => 'floor');
    return { waitsFor: [...named('task', when).flatMap(withDependencies), ...floor], changes: [] };
  }
  if (!step) return { waitsFor: [], changes: [] };

  const { reads, writes } = accessOf(model, member, step);
  const tasks = tasksOf(step);
  const waitsFor = [...tasks.flatMap(withDependencies), ...reads.flatMap(clocksOf)];
  if (eventsOf(events, 'refused').length > 0) return { waitsFor, changes: [] };
  return {
    waitsFor: [...waitsFor, ...writes.flatMap(readersOf)],
    changes: [...tasks.map((task) => `task:${task}`), ...writes.flatMap(clocksOf)],
    reads: reads.flatMap(readersOf),
  };
}

function clocksOf(place: Place): string[] {
  switch (place.kind) {
    case 'task':
    case 'ownership':
      return [`task:${place.name}`];
    case 'file':
      return [`file:${place.name}`];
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
