// A timeline is laid out for the whole run at once, which for a very large run holds the page for seconds.
import type { Run } from '../../run/run.ts';

/** In units of one member, task, lock or belief looked at after one move. */
const MOST_UNASKED = 200_000;
const PER_EVENT = 20;

export function isSlowToDraw({ model, frames }: Run): boolean {
  const [members, tasks, truths] = [model.members, model.tasks, model.truth].map(
    (table) => Object.keys(table).length,
  ) as [number, number, number];
  let effort = 0;
  return frames.some(({ state, events }) => {
    effort += members * (1 + truths) + tasks + Object.keys(state.locks).length + PER_EVENT * events.length;
    return effort > MOST_UNASKED;
  });
}
