import type { Outcome } from '../model/outcome.ts';
import type { Run } from './run.ts';
import { waitsIn } from './waits.ts';

/** A run's outcome, with a broken rule told from any other failure, and a deadlock from any other stall. */
export function resultOf({ model, frames, outcome }: Run): Outcome | 'broken' | 'deadlock' {
  const { state } = frames.at(-1)!;
  if (state.broken.length > 0) return 'broken';
  return outcome === 'stalled' && waitsIn(model, state).some(({ deadlocked }) => deadlocked)
    ? 'deadlock'
    : outcome;
}
