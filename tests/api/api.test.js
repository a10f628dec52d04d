import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as api from '../../dist/api/index.js';
import { cli } from '../support/cli.js';

const { builtInIds, builtInLesson, explore, InputError, LessonError, parseLesson, run, step } = api;
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const lesson = parseLesson(read('../examples/profile-page.yaml'));

test('exports what docs/cli-and-api.md lists, and nothing else', () => {
  const listed = [...read('../../docs/cli-and-api.md').matchAll(/^\| `(\w+)(?:\(|Error`)/gm)].map(
    ([row]) => /\w+/.exec(row)[0],
  );
  expect(Object.keys(api).sort()).toEqual(listed.sort());
});

test('a lesson shows its choices and none of its model', () => {
  expect(lesson).toEqual({
    id: 'profile-page',
    title: 'Build a profile page',
    scenarios: ['send-update', 'status-only', 'stale-contract'],
    params: {
      field: ['display_name', 'name'],
      policy: ['send-update', 'status-only', 'send-first', 'read-artifact'],
    },
  });
});

test('a run is what the command line reports', () => {
  expect(builtInIds()).toContain('agent-teams');
  const printed = JSON.parse(cli('run', 'agent-teams', '--scenario', 'status-only', '--json').stdout);
  const played = run(builtInLesson('agent-teams'), { scenario: 'status-only' });
  expect(played).toEqual({ ...printed, outcome: 'fail', movers: [] });
});

test('stepping through a schedule ends where running it does, and leaves earlier runs as they were', () => {
  const whole = run(lesson);
  const start = run(lesson, { schedule: [] });
  expect(whole.schedule.reduce(step, start)).toEqual(whole);
  expect(start).toMatchObject({ outcome: 'running', movers: ['lead'], schedule: [] });
  expect(step(start, 'lead')).toEqual(run(lesson, { schedule: ['lead'] }));
});

test('changing a result changes nothing else', () => {
  const whole = run(lesson);
  const before = run(lesson, { schedule: whole.schedule.slice(0, -1) });
  before.files.api.display_name = 'Grace';
  expect(step(before, whole.schedule.at(-1))).toEqual(whole);
});

test('the search finds a race, with schedules that replay', () => {
  const { complete, outcomes } = explore(lesson, { scenario: 'send-update' });
  expect([complete, Object.keys(outcomes)]).toEqual([true, ['pass', 'fail']]);
  for (const [outcome, { schedule }] of Object.entries(outcomes))
    expect(run(lesson, { scenario: 'send-update', schedule }).outcome).toBe(outcome);
  expect(explore(lesson, { maxStates: 3 })).toMatchObject({ complete: false, cut: 'states' });
});

test.each([
  [() => parseLesson('id: a\nid: b', 'mine.yaml'), LessonError, 'mine.yaml:2:1:'],
  [() => builtInLesson('constructor'), InputError, 'no lesson `constructor`'],
  [() => run(lesson, { scenario: 'other' }), InputError, 'no scenario `other`'],
  [() => step(run(lesson), 'lead'), InputError, 'the run is over'],
  [() => explore(lesson, { faults: -1 }), InputError, '0 or more'],
  [() => explore(lesson, { faultKinds: ['stop'] }), InputError, 'add `faults`'],
  [() => explore(lesson, { faults: 1, faultOn: 'lead' }), TypeError, 'a list of names'],
  [() => explore(lesson, { faults: 1, faultOn: ['nobody'] }), InputError, 'no member or group'],
  [() => explore(lesson, { maxStates: NaN }), InputError, '1 or more'],
  [() => parseLesson(new Uint8Array()), TypeError, 'as a string'],
  [() => run({ ...lesson }), TypeError, 'expected a lesson'],
  [() => run(lesson, { schedule: 'lead' }), TypeError, 'a list of moves'],
  [() => step(lesson, 'lead'), TypeError, 'expected a run'],
  [() => step(run(lesson)), TypeError, 'expected a move'],
])('bad input %# is refused', (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});

test('explore takes an aim, and reports the rules that a run then breaks', () => {
  const pool = parseLesson(read('../examples/worker-pool.yaml'));
  const set = { workers: 2, jobs: 2 };
  const { outcomes, broken } = explore(pool, { set, faults: 1, faultKinds: ['stop'], faultOn: ['workers'] });
  expect(Object.keys(outcomes)).toEqual(['pass', 'fail']);
  expect(run(pool, { set, schedule: broken['no-job-runs-twice'].schedule }).broken).toEqual([
    'no-job-runs-twice',
  ]);
});
