import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { cli, PROGRAM } from '../support/cli.js';
import { EXAMPLE, exampleText, lessonText } from '../support/lesson-text.js';

const FULL_DISK = '/dev/full';
const expecting = (outcome) => lessonText(`members: { ann: {} }\nexpect:\n  - that: { outcome: ${outcome} }`);
const call = (args, options) =>
  spawnSync(process.execPath, [PROGRAM, ...args], { encoding: 'utf8', ...options });

test.each(['run', 'explore'])('%s reads `-` from standard input, as it would the file', (command) => {
  const { stdout } = cli(command, EXAMPLE);
  expect(stdout).toContain('pass');
  expect(call([command, '-'], { input: exampleText })).toMatchObject({ status: 0, stdout });
});

test('a problem in standard input is located', () => {
  expect(call(['check', '-'], { input: expecting('fail') })).toMatchObject({
    status: 1,
    stderr: '-:3:22: expected `outcome` to be "fail", but it is "pass"\n',
  });
});

test.each([
  ['pass', 0],
  ['fail', 1],
])('with both outputs closed, a check that expects %s still exits with %i', async (outcome, status) => {
  const child = spawn(process.execPath, [PROGRAM, 'check', EXAMPLE, '-']);
  // It prints only once it has read the lesson, so the pipes are certain to be closed by then.
  await Promise.all([child.stdout, child.stderr].map((pipe) => once(pipe.destroy(), 'close')));
  child.stdin.end(expecting(outcome));
  expect(await once(child, 'exit')).toEqual([status, null]);
});

test.runIf(existsSync(FULL_DISK))('output to a full disk fails, and says why', () => {
  const disk = openSync(FULL_DISK, 'w');
  onTestFinished(() => closeSync(disk));
  expect(call(['run', 'agent-teams'], { stdio: ['ignore', disk, 'pipe'] })).toMatchObject({
    status: 1,
    stderr: 'agent-team-lab:1:1: cannot write the output (ENOSPC); the disk is full\n',
  });
});
