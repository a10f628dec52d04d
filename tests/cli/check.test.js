import { expect, test } from 'vitest';
import { cli, cliWith } from '../support/cli.js';
import { EXAMPLE, exampleText, lessonText } from '../support/lesson-text.js';

const expecting = (outcome) => lessonText(`members: { ann: {} }\nexpect:\n  - that: { outcome: ${outcome} }`);
const FILES = {
  'good.yaml': expecting('pass'),
  'unmet.yaml': expecting('fail'),
  'broken.yaml': lessonText('members: { ann: {} }\ngoal: { done: t1 }'),
};

test('check accepts built-in lessons and files in one call', () => {
  const { status, stdout, stderr } = cliWith(FILES)('check', 'agent-teams', EXAMPLE, 'good.yaml');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/: valid/g)).toHaveLength(3);
  expect(stdout).toContain('good.yaml: valid; expectations met: 1');
});

test('check locates an expectation that is not met, and says what happened instead', () => {
  expect(cliWith(FILES)('check', 'unmet.yaml')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'unmet.yaml:3:22: expected `outcome` to be "fail", but it is "pass"\n',
  });
});

test('check goes on after a broken lesson, and prints one JSON object', () => {
  const { status, stdout, stderr } = cliWith(FILES)('check', 'broken.yaml', 'good.yaml', '--json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^broken\.yaml:2:15: no task `t1`/);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    lessons: [
      { lesson: 'broken.yaml', problems: [{ file: 'broken.yaml', line: 2, column: 15 }] },
      { lesson: 'good.yaml', expectations: 1, problems: [] },
    ],
  });
});

test("check reads a folder, and locates a problem in a translation's own file", () => {
  const call = cliWith({ 'a/lesson.yaml': FILES['good.yaml'], 'a/zh-CN.yaml': 'title: 示例\ntitel: 示例' });
  expect(call('check', 'a').stderr).toMatch(/^a.zh-CN\.yaml:2:1: .*did you mean `title`/);
});

test('run gives the same located error as check', () => {
  const call = cliWith(FILES);
  const { stderr } = call('check', 'broken.yaml');
  expect(call('run', 'broken.yaml')).toMatchObject({ status: 1, stdout: '', stderr });
});

test.each([
  ['rnu good.yaml', 'no command `rnu`; .*run'],
  ['run', 'exactly one lesson'],
  ['run good.yaml good.yaml', 'exactly one lesson'],
  ['check', 'at least one lesson'],
  ['run agent-team', 'did you mean `agent-teams`'],
  ['run .', 'cannot read this file'],
  ['run good.yaml --fast', '--fast'],
  ['run good.yaml --schedule', '--schedule'],
  ['check good.yaml --schedule ann', 'takes no --schedule'],
  ['run agent-teams --scenario nope', 'no scenario `nope`; use one of: send-update'],
  ['check agent-teams --scenario nope', 'no scenario `nope`'],
  ['run agent-teams --set field', 'write --set PARAM=OPTION'],
  ['run agent-teams --set nope=1', 'no param `nope`; use one of: .*field'],
  ['run agent-teams --set field=nope', 'no option `nope`.*use one of: display_name'],
  ['run good.yaml --lang fr', 'use one of: en, zh-CN'],
])('`%s` fails with one located line', (call, message) => {
  const { status, stdout, stderr } = cliWith(FILES)(...call.split(' '));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^[^:\n]+:1:1: .+\n$/);
  expect(stderr).toMatch(new RegExp(message));
});

test('--help lists the commands, and --version prints the version', () => {
  expect(cli('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/ run [^]* check /) });
  expect(cli('--version').stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('a warning is printed and listed, and does not fail the check', () => {
  const call = cliWith({
    'my lesson.yaml': lessonText('members: {}\ngoal: { equal: [{ file: api }, null] }'),
  });
  const { status, stdout, stderr } = call('check', 'my lesson.yaml', '--json');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^my lesson\.yaml:2:25: warning: the file `api`/);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    lessons: [{ problems: [], warnings: [{ line: 2 }] }],
  });
});

test('a lesson that must pass in every schedule fails with one that `run` can play', () => {
  const call = cliWith({ 'race.yaml': `${exampleText}expect: [{ reaches: [pass] }]` });
  const { status, stderr } = call('check', 'race.yaml');
  const [, schedule] = stderr.match(/this one does: (\S+)/);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^ +\d\. Frontend starts its turn with an empty mailbox/m);
  expect(JSON.parse(call('run', 'race.yaml', '--schedule', schedule, '--json').stdout).outcome).toBe('fail');
});

test("a line break in a lesson's text starts no line of output", () => {
  const text = 'format: 1\nid: a\ntitle: "A\\npass: forged"\nmembers: {}';
  const { stdout } = cliWith({ 'a.yaml': Buffer.from(`\uFEFF${text}`, 'utf16le') })('run', 'a.yaml');
  expect(stdout.split('\n')[0]).toBe('A\\u000apass: forged');
});
