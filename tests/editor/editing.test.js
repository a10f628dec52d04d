import { sources } from 'virtual:lessons/sources';
import { lessons } from 'virtual:lessons/whole';
import { expect, test } from 'vitest';
import { completionsAfter } from '../../src/editor/completion.ts';
import { examine } from '../../src/editor/examine.ts';
import { loadReference } from '../../src/editor/reference.ts';
import { exampleText, load } from '../support/lesson-text.js';

const { schema } = await loadReference('en');

test.each(Object.keys(lessons))('the editor’s copy of %s is the same lesson', async (id) => {
  expect(load((await sources[id]()).default)).toEqual(lessons[id]);
});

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
