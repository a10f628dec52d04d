import { expect, test } from 'vitest';
import { STARTERS } from '../../src/lesson/starters/index.ts';
import { cli, cliWith } from '../support/cli.js';

test('writes a valid starter, whose race the suggested command finds', () => {
  const call = cliWith({});
  const { status, stdout } = call('init');
  expect(status).toBe(0);
  expect(stdout).toContain('agent-team-lab explore lesson.yaml');
  expect(call('check', 'lesson.yaml')).toMatchObject({ status: 0, stderr: '' });
  const { outcomes } = JSON.parse(call('explore', 'lesson.yaml', '--json').stdout);
  expect(Object.keys(outcomes).sort()).toEqual(['fail', 'pass']);
});

test.each(Object.entries(STARTERS))('--starter %s writes that lesson, which passes `check`', (name, text) => {
  const call = cliWith({});
  expect(call('init', '--starter', name).status).toBe(0);
  expect(call('run', 'lesson.yaml').stdout).toContain(/^title: (.*)/m.exec(text)[1]);
  expect(call('check', 'lesson.yaml')).toMatchObject({ status: 0, stderr: '' });
});

test('a misspelt starter writes nothing', () => {
  const call = cliWith({});
  expect(call('init', '--starter', 'pol')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no starter `pol`; did you mean `pool`'),
  });
  expect(call('init').status).toBe(0);
});

test('takes a name, and quotes it in the next steps where a shell would split it', () => {
  const call = cliWith({});
  expect(call('init', 'my 团队.yaml').stdout).toContain('agent-team-lab serve "my 团队.yaml"');
  expect(call('check', 'my 团队.yaml').status).toBe(0);
  expect(JSON.parse(call('init', 'other.yaml', '--json').stdout)).toEqual({ file: 'other.yaml' });
});

test('never overwrites a file', () => {
  const call = cliWith({ 'lesson.yaml': '{ format: 1, id: mine, title: My own work, members: { ann } }' });
  expect(call('init')).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  expect(call('run', 'lesson.yaml').stdout).toContain('My own work');
});

test.each([
  [['missing/a.yaml'], 'a folder that exists'],
  [['my', 'lesson.yaml'], 'name one file'],
])('refuses %j', (operands, message) => {
  expect(cli('init', ...operands)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
