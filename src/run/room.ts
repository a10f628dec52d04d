// A run keeps every frame, and each frame has its own copy of whatever its move changed. So its memory needs a bound.
import type { Table } from '../model/json.ts';
import type { Frame } from './frames.ts';

/** Keys and values in all the frames of one run, not counting what they share. */
export const MOST_KEPT = 50_000_000;
const CHARACTERS_PER_KEY = 20;
/** A smaller value is cheaper to count twice than to remember. */
const WORTH_REMEMBERING = 64;

/** Returns how many moves a growing list of frames may have: `limit`, or as many as fit in the memory allowed. */
export function roomFor(frames: readonly Frame[], limit: number, most = MOST_KEPT): () => number {
  const counted = new WeakSet<object>();
  let [next, kept] = [1, 0];

  function added(now: unknown, before: unknown): number {
    if (now === before || typeof now !== 'object' || !now || counted.has(now)) return 0;
    let count = 0;
    for (const key of Object.keys(now)) {
      const old = (before as Table<unknown> | undefined)?.[key];
      count += 1 + added((now as Table<unknown>)[key], old);
      // A key that a lesson computes can be long.
      if (old === undefined) count += key.length / CHARACTERS_PER_KEY;
    }
    if (count > WORTH_REMEMBERING) counted.add(now);
    return count;
  }

  return () => {
    for (; next < frames.length && next <= limit; next++) {
      kept += added(frames[next], frames[next - 1]);
      if (kept > most) limit = next;
    }
    return limit;
  };
}
