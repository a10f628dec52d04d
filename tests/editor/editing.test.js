import { sources } from 'virtual:lessons/sources';
import { lessons } from 'virtual:lessons/whole';
import { expect, test } from 'vitest';
import { completionsAfter } from '../../src/editor/completion.ts';
import { examine } from '../../src/editor/examine.ts';
import { loadReference } from '../../src/editor/reference.ts';
import { exampleText, load } from '../support/lesson-text.js';

const { schema } = await loadReference('en');

test.each(Object.keys(lessons))(
  'the editor’s copy of %s is the same lesson, with its title written once',
  async (id) => {
    const { text, ...lesson } = lessons[id];
    const { title, ...en } = text.en;
    expect(load((await sources[id]()).default)).toEqual({ ...lesson, title, text: { ...text, en } });
  },
);

const offered = (before, data = load(exampleText)) =>
  completionsAfter(before, data, schema).map(({ label }) => label);
const STEP = 'members:\n  ann:\n    knows: { a: [ }\n    turns:\n      - do:\n          - ';
const MEMBERS = ['lead', 'backend', 'frontend'];
const TASKS = ['t1', 't2', 't3'];

test.each([
  ['delivery: ', ['turn-boundary', 'between-steps', 'one-at-a-time']],
  ['oncePerId: ', ['true', 'false']],
  [`${STEP}claim: `, TASKS],
  [`${STEP}send: { to: `, MEMBERS],
  [`${STEP}send: { to: lead, `, ['facts', 'everything']],
  [`${STEP}set: { `, []],
  [`${STEP}write: { a: { param: `, ['field', 'policy']],
  ['tasks:\n  t4: { after: [t1, ', TASKS],
  ['members:\n  ann:\n    turns:\n    - do: [claim: t1, complete: ', TASKS],
  ['scenarios:\n  a: { set: { ', ['field', 'policy']],
  ['scenarios:\n  a: { set: { field: ', ['display_name', 'name']],
  ['text:\n  zh-CN:\n    members:\n      ', MEMBERS],
  ['members:\n  ', []],
  ['title: Hello ', []],
  ['# claim: ', []],
  ['text:\n  en:\n    article: |\n      to: ', []],
])('after %j the editor offers exactly %j', (before, labels) => {
  expect(offered(before)).toEqual(labels);
});

test.each([
  ['format: 1\n', 'members', 'claim'],
  ['members:\n  ann:\n    ', 'turns', 'members'],
  [STEP, 'claim', 'turns'],
  [`${STEP}claim: t1\n            `, 'if', 'complete'],
  ['goal: { ', 'passed', 'knows'],
])('after %j the editor offers %s and not %s', (before, fits, misfit) => {
  expect(offered(before)).toContain(fits);
  expect(offered(before)).not.toContain(misfit);
});

const TEAM = {
  tasks: { job: { group: 'jobs' } },
  members: { lead: { turns: [{ do: [{ lock: 'main' }] }] }, hand: { group: 'crew' } },
  always: { safe: {} },
};

test.each([
  ['timeouts: ', ['late', 'early']],
  ['tasks:\n  more: { group: ', ['jobs']],
  ['members:\n  more:\n    group: ', ['crew']],
  ['tasks:\n  more: { after: [', ['job', 'jobs']],
  [`${STEP}claim: { from: `, ['jobs']],
  [`${STEP}release: `, ['job']],
  [`${STEP}send: { to: `, ['lead', 'hand', 'crew']],
  [`${STEP}send: { to: { owner: `, ['job']],
  [`${STEP}spawn: { from: `, ['lead', 'hand', 'crew']],
  [`${STEP}swap: { file: a, from: `, []],
  [`${STEP}unlock: `, ['main']],
  ['always:\n  a: { alive: ', ['lead', 'hand', 'crew']],
  ['goal: { done: ', ['job', 'jobs']],
  ['expect:\n  - broken: [', ['safe']],
  ['expect:\n  - faultOn: [', ['lead', 'hand', 'crew']],
  ['text:\n  en:\n    groups: { ', ['crew', 'jobs']],
  ['text:\n  en:\n    locks: { ', ['main']],
  ['text:\n  en:\n    rules: { ', ['safe']],
])('in format 2, after %j the editor offers exactly %j', (before, labels) => {
  expect(offered(before, TEAM)).toEqual(labels);
});

test.each([
  ['', 'always', 'every state'],
  [STEP, 'release', 'not told'],
  [`${STEP}claim: { `, 'from', 'group to take a task from'],
  [`${STEP}swap: { `, 'from', 'file must hold'],
  [`${STEP}spawn: { `, 'from', 'member to start'],
  ['members:\n  ann:\n    turns:\n      - ', 'timeout', 'tires of waiting'],
  ['goal: { ', 'atMost', 'first number is at most'],
])('after %j the key %s of format 2 is explained', (before, label, info) => {
  expect(completionsAfter(before, TEAM, schema)).toContainEqual(
    expect.objectContaining({ label, info: expect.stringContaining(info) }),
  );
});

test('names come from every model of a lesson, valid or not', () => {
  const data = {
    tasks: 3,
    variants: [{ tasks: { a: 1 } }, 4],
    scenarios: { s: { model: { tasks: { b: {} } } } },
  };
  expect(offered(`${STEP}claim: `, data)).toEqual(['a', 'b']);
});

test.each([
  ['en', 'The team, by id.', '`members` is missing; add it'],
  ['zh-CN', expect.stringContaining('团队'), '缺少 `members`；请补上'],
])('keys and problems are explained in %s', async (language, info, message) => {
  const { schema, tell } = await loadReference(language);
  expect(completionsAfter('', {}, schema)).toContainEqual(
    expect.objectContaining({ label: 'members', info }),
  );
  const { findings } = structuredClone(examine('format: 1\nid: a\ntitle: A'));
  expect(findings.map(({ problem }) => tell(problem))).toEqual([message]);
});
