// What the lesson's own expectations cannot say, because it compares one run with another.
import { describe, expect, test } from 'vitest';
import { movers } from '../../src/model/turns.ts';
import { firstFrame, frameAfter, moverOf } from '../../src/run/frames.ts';
import { observe } from '../../src/run/observe.ts';
import { lastMove, pastOf, play } from '../../src/run/run.ts';
import { timingOf } from '../../src/run/timing.ts';
import { lessonIn } from './course.js';

const lesson = lessonIn('team-shapes');
const { job: jobs, size: sizes } = lesson.params;
const teams = Object.keys(lesson.scenarios).filter((shape) => shape !== 'single');

const alone = (job) => play(lesson, { scenario: 'single', set: { job } });
const growing = (scenario, job) => sizes.map((size) => play(lesson, { scenario, set: { job, size } }));
const runs = jobs.flatMap((job) => [alone(job), ...teams.flatMap((shape) => growing(shape, job))]);
const cases = runs.map((run) => [Object.values(run.params).join(' '), run]);
const shown = (run, probe) => observe(pastOf(run), probe);

/** The run in which the move that ends soonest always comes next, as it would under a real clock. */
function inClockOrder(model) {
  const frames = [firstFrame(model)];
  const end = (frame) => timingOf(model, [...frames, frame]).spans.at(-1).end;
  for (;;) {
    const last = frames.at(-1);
    const next = movers(model, last.state).map((member) => frameAfter(model, last, member));
    if (next.length === 0) return frames;
    const ends = next.map(end);
    frames.push(next[ends.indexOf(Math.min(...ends))]);
  }
}

function busySpells(model, frames) {
  return timingOf(model, frames)
    .spans.flatMap(({ start, end }, move) => (end > start ? `${moverOf(frames[move])} ${start}-${end}` : []))
    .sort();
}

describe.each(jobs)('the job %s', (job) => {
  test.each(teams)('as %s: more members never beat the longest chain, and each adds context', (shape) => {
    const bySize = growing(shape, job);
    expect(new Set(bySize.map((run) => shown(run, 'criticalPath'))).size).toBe(1);
    bySize.forEach((run, index) => {
      expect(shown(run, 'time')).toBeGreaterThanOrEqual(shown(run, 'criticalPath'));
      if (index > 0) expect(shown(run, 'context')).toBeGreaterThan(shown(bySize[index - 1], 'context'));
    });
  });

  test('costs every team more context than one agent', () => {
    const contexts = teams.flatMap((shape) => growing(shape, job)).map((run) => shown(run, 'context'));
    expect(Math.min(...contexts)).toBeGreaterThan(shown(alone(job), 'context'));
  });
});

test.each(cases)('%s: nobody waits because of the order of the story', (_, { model, frames }) => {
  expect(busySpells(model, frames)).toEqual(busySpells(model, inClockOrder(model)));
});

test.each(cases)('%s: at most eight members share the parts evenly', (_, run) => {
  const workers = Object.keys(run.model.members).filter((member) => /^w\d$/.test(member));
  const shares = (workers.length > 0 ? workers : ['lead']).map((id) => shown(run, `countBy:${id}:claimed`));
  expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  expect(shown(run, 'members')).toBeLessThanOrEqual(8);
  expect(shown(run, 'refusals')).toEqual([]);
});

test('a team beats one agent exactly when it writes long parts side by side', () => {
  const sideBySide = { independent: ['subagents', 'peers', 'engine'], 'one-file': ['subagents', 'peers'] };
  for (const run of runs.filter(({ scenarioId }) => scenarioId !== 'single')) {
    const { shape, job } = run.params;
    const extra = shown(run, 'time') - shown(alone(job), 'time');
    expect(Math.sign(extra), JSON.stringify(run.params)).toBe(sideBySide[job]?.includes(shape) ? -1 : 1);
  }
});

test('only peers in one file lose work', () => {
  const failing = cases.filter(([, run]) => run.outcome !== 'pass').map(([name]) => name);
  expect(failing).toEqual(sizes.map((size) => `peers ${size} one-file`));
});

test('every story runs to the last move, so its last caption gives the totals', () => {
  expect(cases.filter(([, run]) => run.beats.at(-1).at < lastMove(run)).map(([name]) => name)).toEqual([]);
});
