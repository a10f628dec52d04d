// A run is its inputs: a lesson, a choice of params, and the moves that were picked by hand.
import { applyFix, unrolled } from '../lesson/fix.ts';
import { resolve } from '../lesson/resolve.ts';
import { setUp, storyOf, type Choice, type Setup } from '../lesson/setup.ts';
import type { Beat, Fix, Lesson } from '../lesson/types.ts';
import { Unroller } from '../lesson/unroll.ts';
import { requireName } from '../model/input-error.ts';
import { outcomeOf, type Outcome } from '../model/outcome.ts';
import type { Model } from '../model/spec.ts';
import { replaying, rotating, type Frame } from './frames.ts';
import type { Past } from './observe.ts';
import { roomFor } from './room.ts';
import { telling, type PlacedBeat } from './story.ts';
import { finish, type Work } from './work.ts';

const DEFAULT_LIMIT = 2000;
/** A run to point in is shown as a list, and every move of it is judged. */
const MOST_TO_POINT_AT = 200;

export interface RunInput extends Choice {
  /** The first moves. Members then go on in rotation. */
  moves?: readonly string[];
  /** Stops after `moves` instead. */
  exact?: boolean;
  /** A challenge brings its own scenario and params, and tells no story. One to point in keeps the story's order. */
  challenge?: string;
  fix?: Fix;
}

export interface Run extends Setup {
  lesson: Lesson;
  model: Model;
  frames: Frame[];
  /** The whole story of this scenario. */
  story: Beat[];
  /** The beats that this run passes through. */
  beats: PlacedBeat[];
  /** Whether the run is the story's own from start to end. */
  asTold: boolean;
  outcome: Outcome;
  /** The most moves that the run could have, if that is what stopped it. */
  cutAt?: number;
}

/** For each lesson, what came of the input that was last played ahead. */
const ready = new WeakMap<Lesson, { key: string; take: () => Run }>();

const keyOf = ({ scenario, set, moves = [], exact, challenge, fix }: RunInput) =>
  JSON.stringify([scenario, set, moves, exact, challenge, fix]);

export function keepReady(lesson: Lesson, input: RunInput, take: () => Run): void {
  ready.set(lesson, { key: keyOf(input), take });
}

export function play(lesson: Lesson, input: RunInput = {}): Run {
  const kept = ready.get(lesson);
  return kept && kept.key === keyOf(input) ? kept.take() : finish(playing(lesson, input));
}

export function* playing(lesson: Lesson, input: RunInput): Work<Run> {
  const { moves = [], exact = false, challenge: id } = input;
  const { challenges = {} } = lesson;
  const challenge = id === undefined ? id : challenges[requireName('challenge', id, Object.keys(challenges))];
  const setup = setUp(lesson, challenge ?? input);
  const { scenario } = setup;
  const repair =
    challenge && 'fix' in challenge ? unrolled(challenge, new Unroller(lesson, setup.params)) : undefined;
  const model = applyFix(resolve(lesson, setup), repair, input.fix);
  const story = challenge ? [] : storyOf(lesson, scenario);
  const isPointing = challenge !== undefined && 'point' in challenge;
  const limit = Math.min(limitOf(lesson, setup), isPointing ? MOST_TO_POINT_AT : Infinity);

  const told = yield* telling(model, setup, isPointing ? storyOf(lesson, scenario) : story, limit);
  yield* toTheEnd(model, told.frames, limit);
  const parted = moves.findIndex((entry, index) => entry !== told.frames[index + 1]?.entry);
  const keepsOrder =
    (!challenge || isPointing) && parted < 0 && !(exact && moves.length < told.frames.length - 1);
  const asTold = keepsOrder && !challenge;

  const frames = keepsOrder ? told.frames : yield* replaying(model, moves);
  if (!keepsOrder && !exact) yield* toTheEnd(model, frames, Math.max(limit, moves.length));
  const beats = challenge
    ? []
    : told.beats.filter(({ at }) => asTold || at <= (parted < 0 ? moves.length : parted));
  const outcome = outcomeOf(model, frames.at(-1)!.state);
  const cutAt = outcome === 'running' && !exact ? Math.min(limit, frames.length - 1) : undefined;
  return { ...setup, lesson, model, frames, story, beats, asTold, outcome, cutAt };
}

/** The most moves that members make by themselves. */
export function limitOf(lesson: Lesson, { scenario }: Setup): number {
  return scenario.limit ?? lesson.limit ?? DEFAULT_LIMIT;
}

function toTheEnd(model: Model, frames: Frame[], limit: number): Work<void> {
  const room = roomFor(frames, limit);
  return rotating(model, frames, () => frames.length > room());
}

export function lastMove(run: Run): number {
  return run.frames.length - 1;
}

export function pastOf({ model, scenarioId, frames }: Run, move = frames.length - 1): Past {
  return { model, scenarioId, frames: frames.slice(0, move + 1) };
}
