import { describe, expect, test } from 'vitest';
import { loadLesson } from '../../src/lesson/load.ts';
import { play } from '../../src/run/run.ts';
import { summarize } from '../../src/run/summary.ts';
import { lessonText, load } from '../support/lesson-text.js';

const runOf = (body, choice) => play(load(lessonText(body)), choice);
const endOf = (body, choice) => summarize(runOf(body, choice));

test('ids may be in any script, and what nothing supplies reads as null', () => {
  const end = endOf(`
tasks: { 任务: {} }
members:
  后端: { turns: [{ do: [{ claim: 任务 }, { read: { a: nothing } }, { write: { b: [$c, $$5] } }] }] }`);
  expect(end.tasks.任务.owner).toBe('后端');
  expect(end.members.后端.knows).toEqual({ a: null });
  expect(end.files).toEqual({ b: [null, '$5'] });
});

describe('each', () => {
  const team = `
params: { size: [2, 3] }
tasks:
  t<n>: { each: { n: { to: { param: size } } }, title: Part <n> of <all> }
members:
  w<n>:
    each: { n: { to: { param: size } } }
    turns:
      - do:
          - claim: t<n>
          - { each: { side: [l, r] }, set: { <side>: next is <n+1> } }
          - complete: t<n>`;

  test('makes as many members and tasks as a param says', () => {
    expect(Object.keys(endOf(team).members)).toEqual(['w1', 'w2']);
    const end = endOf(team, { set: { size: 3 } });
    expect(end.outcome).toBe('pass');
    expect(end.tasks.t3).toEqual({ status: 'completed', owner: 'w3' });
  });

  test('fills in inner and outer variables, and leaves other text in angle brackets', () => {
    expect(endOf(team).members.w2.knows).toEqual({ l: 'next is 3', r: 'next is 3' });
    expect(runOf(team).model.tasks.t1.title).toBe('Part 1 of <all>');
  });
});

test('only leaves out members, tasks and steps, and nothing waits for an absent task', () => {
  const lesson = `
params: { review: [true, false] }
tasks: { review: { only: { review: true } }, ship: { after: [review] } }
members:
  critic:
    only: { review: true }
    turns: [{ when: { ready: review }, do: [{ claim: review }, { complete: review }] }]
  ann:
    turns:
      - do: [{ create: [review, ship] }, { only: { review: false }, set: { alone: true } }]
      - { when: { ready: ship }, do: [{ claim: ship }, { complete: ship }] }`;
  const [reviewed, alone] = [true, false].map((review) => endOf(lesson, { set: { review } }));
  expect([reviewed.outcome, alone.outcome]).toEqual(['pass', 'pass']);
  expect(reviewed.tasks.review.owner).toBe('critic');
  expect(reviewed.members.ann.knows).toEqual({});
  expect(Object.keys(alone.tasks)).toEqual(['ship']);
  expect(alone.members).toEqual({ ann: { knows: { alone: true }, mailbox: 0 } });
});

test('a variant adds to files and knowledge, replaces turns, and leaves the lesson as it was', () => {
  const lesson = load(
    lessonText(`
params: { mode: [plain, fancy] }
files: { a: 1 }
members: { ann: { knows: { x: 1, y: 1 }, turns: [{ do: [{ write: { by: base } }] }] } }
variants:
  - only: { mode: fancy }
    files: { b: 2 }
    members: { ann: { knows: { y: 2 }, turns: [{ do: [{ write: { by: variant } }] }] } }`),
  );
  const [fancy, plain] = ['fancy', 'plain'].map((mode) => summarize(play(lesson, { set: { mode } })));
  expect([fancy.files, fancy.members.ann.knows]).toEqual([
    { a: 1, b: 2, by: 'variant' },
    { x: 1, y: 2 },
  ]);
  expect([plain.files, plain.members.ann.knows]).toEqual([
    { a: 1, by: 'base' },
    { x: 1, y: 1 },
  ]);
});

test('delivery may be a param', () => {
  const lesson = `
params: { mail: [turn-boundary, between-steps] }
delivery: { param: mail }
members: { ann: {} }`;
  expect(runOf(lesson).model.delivery).toBe('turn-boundary');
  expect(runOf(lesson, { set: { mail: 'between-steps' } }).model.delivery).toBe('between-steps');
});

test("a scenario's own model takes nothing from the lesson's model or story", () => {
  const lesson = `
scenarios: { usual: {}, apart: { model: { members: { bob: {} } } } }
files: { a: 1 }
goal: { equal: [1, 2] }
members: { ann: {} }
story: [{ id: hello }]`;
  expect(endOf(lesson).outcome).toBe('fail');
  const apart = runOf(lesson, { scenario: 'apart' });
  const { outcome, files, members } = summarize(apart);
  expect([outcome, files, Object.keys(members), apart.story]).toEqual(['pass', {}, ['bob'], []]);
});

test('translations beside a lesson give the same lesson as its single-file form', () => {
  const text = lessonText('members: { ann: {} }');
  const { lesson } = loadLesson(
    { name: 'lesson.yaml', text },
    {
      'zh-CN': {
        labels: { name: 'zh-CN.yaml', text: 'title: 示例' },
        article: { name: 'zh-CN.md', text: '正文' },
      },
    },
  );
  expect(lesson).toEqual(load(`${text}text: { zh-CN: { title: 示例, article: 正文 } }`));
});
