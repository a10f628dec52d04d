// Short ways to load a small lesson and play it.
import { resolve } from '../../src/lesson/resolve.ts';
import { setUp } from '../../src/lesson/setup.ts';
import { eventsOf } from '../../src/model/events.ts';
import { eventsIn } from '../../src/run/frames.ts';
import { play } from '../../src/run/run.ts';
import { summarize } from '../../src/run/summary.ts';
import { load } from './lesson-text.js';

export const lessonOf = (parts) =>
  load(JSON.stringify({ format: 1, id: 'example', title: 'Example', ...parts }));

export const modelOf = (lesson, set) => resolve(lesson, setUp(lesson, { set }));

/** A member with one turn. */
export const does = (...steps) => ({ turns: [{ do: steps }] });

/** Plays exactly the space-separated schedule or, given none, in rotation until rest. */
export function run(parts, schedule) {
  const moves = schedule?.split(' ').filter(Boolean);
  const played = play(lessonOf(parts), { moves, exact: moves !== undefined });
  const summary = summarize(played);
  return {
    ...summary,
    model: played.model,
    frames: played.frames,
    state: played.frames.at(-1).state,
    codes: summary.refusals.map(({ code }) => code),
    events: (...types) => eventsOf(eventsIn(played.frames), ...types),
  };
}

/** Plays a lesson whose only member, `a`, has these steps. */
export const solo = (steps, parts) => run({ ...parts, members: { a: does(...steps) } });

/** `run` and `solo` for a lesson in format 2. */
export const run2 = (parts, schedule) => run({ format: 2, ...parts }, schedule);
export const solo2 = (steps, parts) => solo(steps, { format: 2, ...parts });
