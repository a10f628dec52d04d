import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { cli, PROGRAM } from '../support/cli.js';
import { EXAMPLE, examplePath } from '../support/lesson-text.js';

const json = (...args) => JSON.parse(cli(...args, '--json').stdout);

test('explore gives schedules that run plays to the same outcomes', () => {
  const { complete, states, outcomes } = json('explore', EXAMPLE, '--full');
  expect([complete, states, Object.keys(outcomes)]).toEqual([true, 64, ['pass', 'fail']]);
  for (const [outcome, { schedule }] of Object.entries(outcomes)) {
    expect(json('run', EXAMPLE, '--schedule', schedule.join())).toMatchObject({ outcome });
  }
});

test('explore takes params and faults, and prints for people', () => {
  const { status, stdout } = cli('explore', EXAMPLE, '--set', 'policy=send-first', '--faults', '1');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^stalled .*\n {2}--schedule \S*:stop/m);
  expect(stdout).toContain('No schedule has any other outcome');
});

test('a search that is cut never sounds safe', () => {
  const { status, stdout } = cli('explore', EXAMPLE, '--max-states', '5');
  expect(status).toBe(0);
  expect(stdout).toContain('Incomplete');
  expect(stdout).not.toContain('No schedule');
});

test.each(['--faults=many', '--faults=-1', '--max-states=0'])('%s is refused', (flag) => {
  const { status, stderr } = cli('explore', EXAMPLE, flag);
  expect(status).toBe(1);
  expect(stderr).toMatch(/:1:1: .* give a whole number/);
});

const POOL = [examplePath('worker-pool'), '--set', 'workers=2', '--set', 'jobs=2'];

test('faults can be aimed, and a broken rule comes with a schedule that breaks it', () => {
  const { stdout } = cli(
    'explore',
    ...POOL,
    '--faults',
    '1',
    '--fault-kinds',
    'stop',
    '--fault-on',
    'workers',
  );
  const [, schedule] = /^broken: no-job-runs-twice .*\n {2}--schedule (\S+)/m.exec(stdout);
  expect(stdout).not.toContain('stalled');
  expect(json('run', ...POOL, '--schedule', schedule)).toMatchObject({
    outcome: 'fail',
    broken: ['no-job-runs-twice'],
  });
});

test.each([
  ['--fault-on=workers', 'add --faults 1'],
  ['--faults=1 --fault-on=worker', 'use one of'],
  ['--faults=1 --fault-kinds=stop,crash', 'no kind of fault `crash`'],
])('the aim %s is refused', (flags, message) => {
  const { status, stderr } = cli('explore', ...POOL, ...flags.split(' '));
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test('a failure is told in the language asked for', () => {
  const { why } = json('explore', 'agent-teams', '--lang', 'zh-CN').outcomes.fail;
  expect(why).toContainEqual(expect.stringContaining('邮箱是空的'));
  expect(cli('explore', 'agent-teams', '--lang', 'zh-CN').stdout).toContain(`  1. ${why[0]}`);
});

const LARGEST = [examplePath('worker-pool'), '--set', 'workers=4', '--set', 'jobs=6'];

test.each(['merge=overwrite', 'timeouts=early'])(
  'a search of the largest pool that is cut finds %s',
  (set) => {
    const result = json('explore', ...LARGEST, '--set', set, '--max-states', '2000');
    expect(result).toMatchObject({ cut: 'states', outcomes: { fail: { why: expect.any(Array) } } });
  },
);

// Nothing is printed until the end, so the signal comes from within: as soon as the program listens for it.
const CTRL_C = `data:text/javascript,process.on('newListener', (name) => name === 'SIGINT' && setImmediate(() => process.kill(process.pid, name)))`;

test('Ctrl-C gives what the search has met, and says that it is no proof', async () => {
  const child = spawn(process.execPath, ['--import', CTRL_C, PROGRAM, 'explore', ...LARGEST]);
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(status).toBe(130);
  expect(stdout).toMatch(/^pass /m);
  expect(stdout).toContain('Incomplete');
});
