// Long work on the page's own thread, done a slice at a time so that the page stays alive.
import type { Work } from '../run/work.ts';

/** Less than a frame, since a table starts to fill while the last step is still being animated. */
const SLICE_MILLISECONDS = 10;

/** All work shares one slice, so that twenty tables hold the page no longer than one. */
let slice: { ends: number; over: Promise<void> } | undefined;

function currentSlice() {
  return (slice ??= {
    ends: performance.now() + SLICE_MILLISECONDS,
    over: new Promise((resolve) => setTimeout(() => resolve((slice = undefined)))),
  });
}

/** Starts at once. Aborting rejects the work with the signal's reason. */
export async function inSlices<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const { ends, over } = currentSlice();
    const hasTime = performance.now() < ends;
    while (performance.now() < ends) {
      const { done, value } = work.next();
      if (done) return value;
    }
    // Whoever had this slice lets the others queue for the next one first.
    if (hasTime) await Promise.resolve();
    await over;
  }
}
