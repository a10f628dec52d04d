// What a gate is busy with, and what its verdict rested on.
import { eventsOf } from '../../../model/events.ts';
import type { Run } from '../../../run/run.ts';
import type { Thing } from '../../../run/things.ts';

/** Of these tasks, the one that was acted on last; before any was, the first. */
export function lastTouched({ frames }: Run, move: number, tasks: string[]): string | undefined {
  for (const { events } of frames.slice(0, move + 1).reverse()) {
    const touched = events.flatMap((event) =>
      'task' in event && event.type !== 'unblocked' ? event.task : [],
    );
    const task = touched.find((id) => tasks.includes(id));
    if (task !== undefined) return task;
  }
  return tasks[0];
}

/** The files and receipts from which the latest verdict's evidence came. */
export function lookedAt({ frames }: Run, move: number): { member: string; things: Thing[] } | undefined {
  const verdicts = ({ events }: Run['frames'][number]) => eventsOf(events, 'judged');
  const frame = frames.slice(0, move + 1).findLast((each) => verdicts(each).length > 0);
  if (!frame) return undefined;
  const { member, evidence } = verdicts(frame)[0]!;
  const things = Object.values(evidence).flatMap(({ source: { kind, from } }): Thing | [] =>
    kind === 'file' || kind === 'receipt' ? `${kind}:${from}` : [],
  );
  return { member, things };
}
