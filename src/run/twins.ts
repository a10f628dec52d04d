// Which move of one run is which in another, in whatever order the members took their turns.
import type { Frame } from './frames.ts';
import type { Run } from './run.ts';

/** Who did which kind of thing: enough to match moves whose values differ. */
export function kindOf({ entry = '', step }: Frame): string {
  const [member, action] = entry.split(':');
  return JSON.stringify([member, step?.kind ?? action, step?.id]);
}

/** For each move of `run`, the move of `other` in which the same member does the same for the same time. */
export function twinsOf(run: Run, other: Run): (number | undefined)[] {
  const waiting = new Map<string, number[]>();
  other.frames.map(kindOf).forEach((kind, move) => {
    if (!waiting.get(kind)?.push(move)) waiting.set(kind, [move]);
  });
  return run.frames.map((frame) => waiting.get(kindOf(frame))?.shift());
}
