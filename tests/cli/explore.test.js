import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { EXAMPLE } from '../support/lesson-text.js';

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
