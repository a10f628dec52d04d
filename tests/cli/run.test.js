import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, cliWith } from '../support/cli.js';
import { EXAMPLE, examplePath, exampleText, lessonText } from '../support/lesson-text.js';

function json({ status, stdout, stderr }) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const runExample = (...flags) => json(cli('run', EXAMPLE, '--json', ...flags));
const times = (count, member) => Array(count).fill(member);
const [planning, api, layout] = [times(2, 'lead'), times(4, 'backend'), times(4, 'frontend')];
const [binding, preview] = [times(5, 'frontend'), times(3, 'lead')];
const schedule = (...parts) => ['--schedule', parts.flat().join()];

describe('run --json', () => {
  test('prints the state in the shape of the contract', () => {
    const result = runExample(...schedule(planning, api, 'backend', layout, binding, preview));
    expect(result).toMatchObject({ outcome: 'pass', refusals: [] });
    expect(result.tasks).toEqual({
      t1: { status: 'completed', owner: 'backend' },
      t2: { status: 'completed', owner: 'frontend' },
      t3: { status: 'completed', owner: 'frontend' },
    });
    expect(result.members.frontend).toEqual({ knows: { field: 'display_name' }, mailbox: 0 });
    expect(result.files.api).toEqual({ display_name: 'Ada' });
    expect(result.checks).toEqual({ preview: { value: 'Ada', passed: true } });
  });

  test('exits 0 when the team fails: a quick Frontend starts before the update is sent', () => {
    const result = runExample(...schedule(planning, api, layout, binding, 'backend', 'frontend', preview));
    expect(result.outcome).toBe('fail');
    expect(result.checks.preview).toEqual({ value: null, passed: false });
  });

  test('lists refusals, and leaves out tasks that are not on the board', () => {
    const lesson = lessonText(`
tasks: { a: {}, b: { after: [a] }, c: {} }
members: { ann: { turns: [{ do: [{ claim: b }, { create: [c] }] }] } }`);
    const result = json(cliWith({ 'a.yaml': lesson })('run', 'a.yaml', '--json'));
    expect(result).toMatchObject({ outcome: 'stalled', refusals: [{ member: 'ann', code: 'blocked' }] });
    expect(Object.keys(result.tasks)).toEqual(['a', 'b']);
  });

  test('gives the same result for the same lesson written as JSON', () => {
    const call = cliWith({ 'a.json': JSON.stringify(parse(exampleText)) });
    expect(json(call('run', 'a.json', '--json'))).toEqual(runExample());
  });

  test('plays a built-in lesson to its end', () => {
    expect(json(cli('run', 'agent-teams', '--scenario', 'status-only', '--json')).outcome).toBe('fail');
  });
});

describe('--schedule', () => {
  test('stops after the moves given', () => {
    const result = runExample(...schedule(planning, api, 'backend'));
    expect(result.outcome).toBe('running');
    expect(result).not.toHaveProperty('reason');
    expect(result.tasks.t2).toEqual({ status: 'pending', owner: null });
    expect(result.members.frontend).toEqual({ knows: { field: 'name' }, mailbox: 1 });
  });

  test('plays nothing when it is empty', () => {
    const { outcome, tasks, schedule: played } = runExample('--schedule', '');
    expect({ outcome, tasks, played }).toEqual({ outcome: 'running', tasks: {}, played: [] });
  });

  test('replays the schedule that a run printed', () => {
    const whole = runExample();
    expect(runExample(...schedule(whole.schedule))).toEqual(whole);
  });

  test.each([
    ['lead,lead,lead', 'move 3 (`lead`)'],
    ['backend', 'move 1 (`backend`)'],
    ['lead,nobody', 'move 2 (`nobody`)'],
    ['lead,,lead', 'move 2 (``)'],
    ['lead,lead:dance', 'move 2 (`lead:dance`)'],
  ])('%s is an error that names its position', (entries, position) => {
    const { status, stdout, stderr } = cli('run', EXAMPLE, '--json', '--schedule', entries);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(`${EXAMPLE}:1:1: ${position}: `);
  });
});

describe('--scenario and --set', () => {
  const lesson = lessonText(`
params: { size: [1, 2, 3], loud: [false, true], sum: [a, b=c] }
scenarios: { first: { set: { size: 2 } }, second: { set: { loud: true } } }
files: { chosen: [{ param: size }, { param: loud }, { param: sum }] }
members: { ann: {} }`);

  test.each([
    ['--scenario first', [2, false, 'a']],
    ['--scenario second', [1, true, 'a']],
    ['--set size=3 --set loud=true', [3, true, 'a']],
    ['--scenario second --set loud=false', [1, false, 'a']],
    ['--set sum=b=c', [2, false, 'b=c']],
  ])('%s chooses %j', (flags, chosen) => {
    const result = json(cliWith({ 'a.yaml': lesson })('run', 'a.yaml', '--json', ...flags.split(' ')));
    expect(result.files.chosen).toEqual(chosen);
  });
});

test('a run that the move limit stops is running, and says why', () => {
  const lesson = lessonText('members: { ann: { turns: [{ repeat: true, do: [{ set: { a: 1 } }] }] } }');
  const call = cliWith({ 'default.yaml': lesson, 'short.yaml': `${lesson}limit: 7` });
  const result = json(call('run', 'default.yaml', '--json'));
  expect(result.outcome).toBe('running');
  expect(result.reason).toContain(`limit of ${result.schedule.length} moves`);
  expect(json(call('run', 'short.yaml', '--json')).schedule).toHaveLength(7);
  expect(call('run', 'short.yaml').stdout).toMatch(/running: .*limit of 7 moves/);
});

describe('run, for people', () => {
  test('prints the title, a numbered line for each move and the outcome', () => {
    const { outcome, schedule: played } = runExample();
    const { stdout } = cli('run', EXAMPLE);
    expect(stdout).toMatch(new RegExp(`^Build a profile page\n[^]*\n${outcome}: .+\n$`));
    expect(stdout.match(/^ *\d+ {2}\S/gm)).toHaveLength(played.length);
  });

  test('speaks Chinese when asked', () => {
    expect(cli('run', EXAMPLE, '--lang', 'zh-CN').stdout).toMatch(/^ 1 .*\p{Script=Han}/mu);
  });

  test("shows a lesson's control codes instead of sending them to the terminal", () => {
    const call = cliWith({ 'a.yaml': 'format: 1\nid: a\ntitle: "\\e[2Jgone"\nmembers: { ann: {} }' });
    expect(call('run', 'a.yaml').stdout.split('\n')[0]).toBe('\\u001b[2Jgone');
  });
});

test.each([
  [['run'], 'warning: `007` is read as the number 7'],
  [['run', '--json'], 'warning: `007` is read as the number 7'],
  [['run', '--lang', 'zh-CN'], 'warning: `007` 会被读成数字 7'],
  [['explore'], 'warning: `007` is read as the number 7'],
])('%j warns of a likely mistake, and goes on', (call, warning) => {
  const { status, stdout, stderr } = cli(...call, examplePath('surprises/key-007'));
  expect(stderr).toContain(`key-007.yaml:4:27: ${warning}`);
  expect([status, stdout]).toEqual([0, expect.stringContaining('pass')]);
});
