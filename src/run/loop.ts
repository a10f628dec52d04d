import { equal, type Json } from '../model/json.ts';
import { partsOf } from '../model/key.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { finish, type Work } from './work.ts';

/** Frames `from` and `to` hold the same state, so moves `from + 1` to `to` can repeat for ever. */
interface Loop {
  from: number;
  to: number;
}

type Frames = readonly { state: State }[];

const found = new WeakMap<Frames, Loop | undefined>();

/** The first time that a run comes back to a state that it has been in. The frames must not change afterwards. */
export function firstLoop(model: Model, frames: Frames): Loop | undefined {
  return finish(findingLoop(model, frames));
}

export function* findingLoop(model: Model, frames: Frames): Work<Loop | undefined> {
  if (!found.has(frames)) found.set(frames, yield* lookingForLoop(model, frames));
  return found.get(frames);
}

/** A state can be far too large to write out for each frame, so states are hashed, and compared only if they hash alike. */
function* lookingForLoop(model: Model, frames: Frames): Work<Loop | undefined> {
  const parts = partsOf(model);
  const hashOf = hasher();
  const visits = new Map<number, number[]>();
  const hashes: number[] = [];
  for (const [to, { state }] of frames.entries()) {
    const before = frames[to - 1]?.state;
    parts.forEach((part, index) => {
      if (!before || part.of(before) !== part.of(state)) hashes[index] = hashOf(part.essence(state));
    });
    const hash = hashes.reduce(mixed, 0);
    const alike = visits.get(hash) ?? [];
    for (const from of alike) {
      if (parts.every((part) => equal(part.essence(frames[from]!.state), part.essence(state))))
        return { from, to };
      yield;
    }
    visits.set(hash, [...alike, to]);
    yield;
  }
  return undefined;
}

function mixed(hash: number, next: number): number {
  const product = Math.imul(hash ^ next, 0x9e3779b1);
  return (product ^ (product >>> 15)) + 1;
}

/** Returns a hash that is the same for equal values. Frames share most values, so it reads each only once. */
function hasher(): (value: Json) => number {
  const scalars = new Map<Json, number>();
  const objects = new WeakMap<object, number>();
  return function hashOf(value): number {
    if (typeof value !== 'object' || value === null) {
      if (!scalars.has(value)) scalars.set(value, mixed(scalars.size, 1));
      return scalars.get(value)!;
    }
    // A sum does not depend on the order of the keys.
    const hash =
      objects.get(value) ??
      Object.entries(value).reduce((sum, [key, item]) => (sum + mixed(hashOf(key) * 3, hashOf(item))) | 0, 0);
    objects.set(value, hash);
    return hash;
  };
}
