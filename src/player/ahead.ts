// A session plays its run at once. A lesson from a stranger may take long to play, so its run is made ready beforehand.
import type { Lesson } from '../lesson/types.ts';
import { findingLoop } from '../run/loop.ts';
import { keepReady, playing, type RunInput } from '../run/run.ts';
import type { Work } from '../run/work.ts';
import { inSlices } from './slices.ts';

/** Never fails: a session that opens the same input meets the same error, and knows what to do about it. */
export async function playAhead(lesson: Lesson, input: RunInput, signal?: AbortSignal): Promise<void> {
  await inSlices(preparing(lesson, input), signal).catch(() => undefined);
}

function* preparing(lesson: Lesson, input: RunInput): Work<void> {
  try {
    const run = yield* playing(lesson, input);
    if (run.outcome === 'running') yield* findingLoop(run.model, run.frames);
    keepReady(lesson, input, () => run);
  } catch (error) {
    keepReady(lesson, input, () => {
      throw error;
    });
  }
}
