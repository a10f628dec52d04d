import { stateKey } from '../model/key.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';

/** Frames `from` and `to` hold the same state, so moves `from + 1` to `to` can repeat for ever. */
interface Loop {
  from: number;
  to: number;
}

/** The first time that a run comes back to a state that it has been in. */
export function firstLoop(model: Model, frames: readonly { state: State }[]): Loop | undefined {
  const visits = new Map<string, number>();
  for (const [to, { state }] of frames.entries()) {
    const key = stateKey(model, state);
    const from = visits.get(key);
    if (from !== undefined) return { from, to };
    visits.set(key, to);
  }
  return undefined;
}
