// Whether something played a part: the run is played again without it, to see if it fails in the same way.
import { InputError } from '../../model/input-error.ts';
import type { Model } from '../../model/spec.ts';
import type { State } from '../../model/state.ts';
import { step } from '../../model/step.ts';
import type { Blockage } from '../blockages.ts';
import { isStray, rotating, scheduleOf, type Frame, type Played } from '../frames.ts';
import { isInjected } from '../interventions.ts';
import { finish } from '../work.ts';
import { mishapsIn } from './cause.ts';
import { failsAlike, type Failure } from './failure.ts';

/** A changed run may take this many more moves to end. */
const SPARE_MOVES = 300;

/** Keeps to the order as far as it still can, and then lets the members go on in rotation. */
function endOf(model: Model, start: State, schedule: string[]): State {
  let state = start;
  for (const entry of schedule) {
    try {
      state = step(model, state, entry).state;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const frames: Frame[] = [{ state, events: [] }];
  finish(rotating(model, frames, () => frames.length > SPARE_MOVES));
  return frames.at(-1)!.state;
}

/**
 * The moves of the faults that the run needs in order to fail as it does, and of the rest. Faults are taken out one
 * after another, so that of two which would each be enough, the first is needed.
 */
export function sortFaults(
  { model, frames }: Played,
  failure: Failure,
): { needed: number[]; idle: number[] } {
  const isFaulty = (frame: Frame) => mishapsIn(frame).some((event) => !isStray(model, event));
  const moves = [...frames.keys()].filter((move) => isFaulty(frames[move]!));
  // A scripted fault is one fault, however often it strikes.
  const nameOf = (move: number) => (isInjected(frames[move]!.entry) ? move : frames[move]!.step!.id!);
  const gone = new Set<number | string>();
  for (const fault of [...new Set(moves.map(nameOf))].reverse()) {
    gone.add(fault);
    const other = { ...model, faults: model.faults.filter(({ on }) => !gone.has(on)) };
    const schedule = scheduleOf(frames.filter((_, move) => !gone.has(move)));
    if (!failsAlike(failure, other, endOf(other, frames[0]!.state, schedule))) gone.delete(fault);
  }
  return {
    needed: moves.filter((move) => !gone.has(nameOf(move))),
    idle: moves.filter((move) => gone.has(nameOf(move))),
  };
}

/** Whether the end would differ if the member had held, after this move, the value that did not reach it. */
export function wouldHaveCounted(
  { model, frames }: Played,
  failure: Failure,
  { member, name, value }: Blockage,
  move: number,
): boolean {
  const { state } = frames[move]!;
  const held = state.members[member]!;
  const context = { ...held.context, [name]: { value, source: { kind: 'note', at: move } as const } };
  const told = { ...state, members: { ...state.members, [member]: { ...held, context } } };
  return !failsAlike(failure, model, endOf(model, told, scheduleOf(frames.slice(move + 1))));
}
