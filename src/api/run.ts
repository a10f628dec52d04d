import { outcomeOf } from '../model/outcome.ts';
import { movers } from '../model/turns.ts';
import { inEnglish } from '../narrate/english.ts';
import { frameAfter } from '../run/frames.ts';
import { play, type Run as Played } from '../run/run.ts';
import { summarize, type Summary } from '../run/summary.ts';
import { Handles } from './handles.ts';
import { sources, type Choice, type Lesson } from './lesson.ts';

/** Where a run stands. `step` takes only the object that was returned, and no copy of it. */
export interface Run extends Summary {
  /** The members that can move next. */
  movers: string[];
}

export interface RunOptions extends Choice {
  /** Plays exactly these moves and stops. An empty list gives the start. */
  schedule?: readonly string[];
}

type Progress = Pick<Played, 'model' | 'frames' | 'outcome' | 'cutAt'>;

const runs = new Handles<Run, Progress>('a run from run() or step()');

function handleFor(progress: Progress): Run {
  const { model, frames } = progress;
  return runs.issue({ ...summarize(progress), movers: movers(model, frames.at(-1)!.state) }, progress);
}

/** Plays a lesson to its end, or plays the schedule given. */
export function run(lesson: Lesson, options: RunOptions = {}): Run {
  const { scenario, set, schedule } = options;
  if (schedule !== undefined && !Array.isArray(schedule))
    throw new TypeError('expected `schedule` to be a list of moves');
  const source = sources.open(lesson);
  return handleFor(inEnglish(() => play(source, { scenario, set, moves: schedule, exact: !!schedule })));
}

/** Returns the run after one more move, such as a member's id. `from` stays as it was, so runs can branch. */
export function step(from: Run, move: string): Run {
  const { model, frames } = runs.open(from);
  if (typeof move !== 'string') throw new TypeError("expected a move, such as one of the run's `movers`");
  const frame = inEnglish(() => frameAfter(model, frames.at(-1)!, move));
  return handleFor({ model, frames: [...frames, frame], outcome: outcomeOf(model, frame.state) });
}
