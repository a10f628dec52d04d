// The reference results of format 2. The counts of states are also Spin's, for worker-pool.pml.
import { expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { play } from '../../src/run/run.ts';
import { loadExample } from '../support/lesson-text.js';
import { modelOf } from '../support/play.js';
import { english } from '../support/problems.js';

const lesson = loadExample('worker-pool');
const SMALL = { workers: 2, jobs: 2 };
const ONE_STOP = { faults: 1, faultKinds: ['stop'], faultOn: ['workers'] };

test.each([
  [2, 2, 678],
  [2, 3, 2810],
  [2, 4, 8282],
  [3, 2, 4016],
  [3, 3, 62_996],
])('%i workers and %i jobs have %i states', (workers, jobs, count) => {
  const { complete, states, outcomes } = explore(modelOf(lesson, { workers, jobs }), { full: true });
  expect([complete, states, Object.keys(outcomes)]).toEqual([true, count, ['pass']]);
});

test.each([
  ['swap', 'late', {}, ['pass'], []],
  ['overwrite', 'late', {}, ['pass', 'fail'], []],
  ['swap', 'early', {}, ['pass', 'fail'], ['no-job-runs-twice']],
  ['swap', 'late', ONE_STOP, ['pass', 'fail'], ['no-job-runs-twice']],
])('%s and %s timeouts, with the faults %j', (merge, timeouts, faults, endings, rules) => {
  const set = { ...SMALL, merge, timeouts };
  const { complete, outcomes, broken } = explore(modelOf(lesson, set), faults);
  expect([complete, Object.keys(outcomes), Object.keys(broken)]).toEqual([true, endings, rules]);
  for (const [ending, { schedule }] of Object.entries(outcomes))
    expect(play(lesson, { set, moves: schedule, exact: true }).outcome).toBe(ending);
});

test('the stop that breaks the rule comes between `add` and `complete`', () => {
  const { schedule } = explore(modelOf(lesson, SMALL), ONE_STOP).broken['no-job-runs-twice'];
  const { frames } = play(lesson, { set: SMALL, moves: schedule, exact: true });
  const [victim] = schedule.find((entry) => entry.endsWith(':stop')).split(':');
  expect(['add', 'forget']).toContain(frames.findLast(({ entry }) => entry === victim).step.kind);
  expect(frames.at(-1).state.broken).toEqual(['no-job-runs-twice']);
});

test('the largest pool passes in rotation', () => {
  expect(play(lesson, { set: { workers: 4, jobs: 6 } }).outcome).toBe('pass');
});

const faultsTried = (aim) => {
  const { edges } = explore(modelOf(lesson, SMALL), {
    faults: 1,
    ...aim,
    full: true,
    graph: true,
    maxStates: 400,
  }).graph;
  return [...new Set(edges.map(({ entry }) => entry).filter((entry) => entry.includes(':')))].toSorted();
};

test('faults are aimed by kind and by member or group, and those on mail by the mailbox', () => {
  expect(faultsTried(ONE_STOP)).toEqual(['worker1:stop', 'worker2:stop']);
  expect(faultsTried({ faultKinds: ['stop', 'drop'], faultOn: ['reviewer'] })).toEqual([
    'reviewer:drop',
    'reviewer:stop',
  ]);
  expect(faultsTried({ faultKinds: [] })).toEqual([]);
});

test('a wrong aim is refused', () => {
  expect(english(() => faultsTried({ faultKinds: ['crash'] }))).toThrow('no kind of fault `crash`');
  expect(english(() => faultsTried({ faultOn: ['jobs'] }))).toThrow('no member or group of members `jobs`');
});
