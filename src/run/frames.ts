// A run is a list of frames: the state at the start, and after each move.
import { eventsOf, type Event } from '../model/events.ts';
import { initialState } from '../model/initial.ts';
import { InputError } from '../model/input-error.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { step, type Transition } from '../model/step.ts';
import { canMove } from '../model/turns.ts';
import { MOST_KEPT, roomFor } from './room.ts';
import { finish, type Work } from './work.ts';

export interface Frame extends Transition {
  /** The schedule entry that led here; absent in the first frame. */
  entry?: string;
}

/** All that it takes to explain a run. */
export interface Played {
  model: Model;
  frames: readonly Frame[];
}

export function firstFrame(model: Model): Frame {
  return { state: initialState(model), events: [] };
}

export function frameAfter(model: Model, { state }: Frame, entry: string): Frame {
  try {
    return { ...step(model, state, entry), entry };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ code: 'move.numbered', number: state.moves + 1, entry, cause: error.problem });
  }
}

/** Plays exactly these entries. */
export function replay(model: Model, schedule: readonly string[]): Frame[] {
  return finish(replaying(model, schedule));
}

export function* replaying(model: Model, schedule: readonly string[]): Work<Frame[]> {
  const frames = [firstFrame(model)];
  const room = roomFor(frames, Infinity);
  for (const entry of schedule) {
    if (frames.length > room()) throw new InputError({ code: 'move.noRoom', most: MOST_KEPT });
    frames.push(frameAfter(model, frames.at(-1)!, entry));
    yield;
  }
  return frames;
}

export function scheduleOf(frames: readonly Frame[]): string[] {
  return frames.flatMap((frame) => frame.entry ?? []);
}

export function moverOf(frame: Frame): string | undefined {
  return frame.entry?.split(':')[0];
}

/** The last move, up to `move`, that changed this part of the state; 0 if none did. */
export function lastChange(frames: readonly Frame[], move: number, part: (state: State) => unknown): number {
  let at = move;
  while (at > 0 && part(frames[at - 1]!.state) === part(frames[at]!.state)) at--;
  return at;
}

export function eventsIn(frames: readonly Frame[]): Event[] {
  return frames.flatMap((frame) => frame.events);
}

/** Whether the event is the loss of a message to a name that is no member's. */
export function isStray({ members }: Model, event: Event): event is Event<'dropped'> {
  return event.type === 'dropped' && !Object.hasOwn(members, event.to);
}

/** The id of the step that this move played, or of the turn that it started. */
export function momentOf(model: Model, frame: Frame): string | undefined {
  const [boundary] = eventsOf(frame.events, 'boundary');
  if (!boundary || boundary.turn === null) return frame.step?.id;
  return model.members[boundary.member]!.turns[boundary.turn]!.id;
}

/** Adds frames while members move in rotation, in declared order, until they rest or `enough` says so. */
export function* rotating(model: Model, frames: Frame[], enough: () => boolean): Work<void> {
  const members = Object.keys(model.members);
  for (let next = 0, skipped = 0; skipped < members.length; next = (next + 1) % members.length) {
    const last = frames.at(-1)!;
    if (!canMove(model, last.state, members[next]!)) skipped++;
    else if (enough()) return;
    else {
      frames.push(frameAfter(model, last, members[next]!));
      skipped = 0;
      yield;
    }
  }
}
