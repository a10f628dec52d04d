// A task's bar runs from its claim until it is handed in or taken back.
import type { Frame } from '../../../run/frames.ts';
import { numbering, type Keyed } from './span.ts';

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
  /** The rest of a try, after its owner has stopped or left. */
  orphaned?: boolean;
}

export function barsOf(frames: readonly Frame[]): Bar[] {
  const bars: Bar[] = [];
  const latest = new Map<string, Bar>();
  const handedIn = new Map<string, number>();
  const keyOf = numbering();

  frames.forEach(({ events }, at) => {
    function begin(task: string, member: string, details: Pick<Bar, 'attempt' | 'after' | 'orphaned'>): Bar {
      const bar: Bar = {
        kind: 'bar',
        key: keyOf('bar', task),
        member,
        task,
        from: at,
        to: Infinity,
        ...details,
      };
      bars.push(bar);
      latest.set(task, bar);
      return bar;
    }
    const nextTry = (task: string, member: string) =>
      begin(task, member, { attempt: (latest.get(task)?.attempt ?? 0) + 1, after: handedIn.get(task) });
    const openOn = (task: string) => (latest.get(task)?.to === Infinity ? latest.get(task) : undefined);

    for (const event of events) {
      if (event.type === 'claimed') nextTry(event.task, event.member);
      else if (event.type === 'completed' || event.type === 'reported') {
        // The executor of an approved action need not have claimed it.
        const bar = openOn(event.task) ?? nextTry(event.task, event.member);
        Object.assign(bar, { to: at, completed: event.type === 'completed' });
        handedIn.set(event.task, at);
      } else if (event.type === 'released') {
        Object.assign(openOn(event.task) ?? {}, { to: at });
        handedIn.delete(event.task);
      } else if (event.type === 'stopped' || event.type === 'exited' || event.type === 'spawned') {
        const member = event.type === 'spawned' ? event.newcomer : event.member;
        for (const [task, bar] of [...latest].filter(([, each]) => each.member === member && each.to > at)) {
          bar.to = at;
          begin(task, member, { attempt: bar.attempt, orphaned: event.type !== 'spawned' });
        }
      }
    }
  });
  return bars;
}
