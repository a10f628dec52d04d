// One search in a process of its own, so that its time includes warming up and its memory is all its own.
import { lessons } from 'virtual:lessons/whole';
import { findLesson } from '../../src/cli/find-lesson.ts';
import { search } from '../../src/explore/search.ts';
import { scheduleOf } from '../../src/run/frames.ts';
import { play } from '../../src/run/run.ts';

/** With `untilFailure`, the search is given up as soon as it has one to show. */
function measure({ lesson: name, scenario, set, untilFailure, ...options }) {
  const { model, frames } = play(findLesson(name).lesson, { scenario, set });
  const start = performance.now();
  const searching = search(model, { ...options, told: scheduleOf(frames) });
  let result;
  while (!result) {
    const { done, value } = searching.next();
    if (done) result = value;
    else if (untilFailure && value.soFar().outcomes.fail) result = value.soFar();
  }
  const ms = performance.now() - start;
  const { complete, cut, states, outcomes } = result;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { complete, cut, states, endings: Object.keys(outcomes), ms, megabytes };
}

const course = () =>
  Object.values(lessons)
    .toSorted((a, b) => a.order - b.order)
    .map(({ id, scenarios }) => ({ lesson: id, scenarios: Object.keys(scenarios) }));

const [job] = process.argv.slice(2);
console.log(JSON.stringify(job ? measure(JSON.parse(job)) : course()));
