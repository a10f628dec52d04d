// A story decides who moves next. What then happens is up to the model.
import { applies, type Setup } from '../lesson/setup.ts';
import type { Beat } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import type { Model } from '../model/spec.ts';
import { canMove } from '../model/turns.ts';
import { firstFrame, frameAfter, momentOf, rotating, type Frame } from './frames.ts';
import { mismatches } from './observe.ts';
import { roomFor } from './room.ts';
import type { Work } from './work.ts';

/** A beat, with the move after which it is told. */
export interface PlacedBeat {
  beat: Beat;
  at: number;
}

/** How many moves a member may make on its way to a named moment. */
const REACH = 200;

export function* telling(
  model: Model,
  setup: Setup,
  story: Beat[],
  limit: number,
): Work<{ frames: Frame[]; beats: PlacedBeat[] }> {
  const frames = [firstFrame(model)];
  const beats: PlacedBeat[] = [];
  const past = { model, scenarioId: setup.scenarioId, frames };
  const room = roomFor(frames, limit);
  const isOverfull = () => frames.length > room() + 1;

  for (const beat of story.filter(({ only }) => applies(only, setup.params))) {
    const before = frames.length;
    for (const item of beat.play ?? []) yield* playingItem(model, frames, item, isOverfull);
    if (beat.until)
      yield* rotating(
        model,
        frames,
        () => frames.length > room() || mismatches(past, beat.until).length === 0,
      );
    if (isOverfull()) {
      frames.length = room() + 1;
      break;
    }
    const opens = beats.length === 0 && !beat.play && !beat.until;
    if (opens || frames.length > before) beats.push({ beat, at: frames.length - 1 });
  }
  return { frames, beats };
}

/** An item is a moment, or else a schedule entry. What cannot happen under these params is passed over. */
function* playingItem(model: Model, frames: Frame[], item: string, isOverfull: () => boolean): Work<void> {
  yield;
  const owners = Object.keys(model.members).filter((member) =>
    model.members[member]!.turns.some((turn) => turn.id === item || turn.do.some((step) => step.id === item)),
  );
  for (const member of owners)
    if (!isOverfull()) frames.push(...(yield* wayTo(model, frames.at(-1)!, member, item)));
  if (owners.length > 0 || isOverfull()) return;
  try {
    frames.push(frameAfter(model, frames.at(-1)!, item));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** The member's own moves up to and including the moment; none if they do not lead there. */
function* wayTo(model: Model, from: Frame, member: string, moment: string): Work<Frame[]> {
  const way: Frame[] = [];
  for (let frame = from; way.length < REACH && canMove(model, frame.state, member);) {
    frame = frameAfter(model, frame, member);
    way.push(frame);
    if (momentOf(model, frame) === moment) return way;
    yield;
  }
  return [];
}
