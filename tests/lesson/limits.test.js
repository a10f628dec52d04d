import { expect, test } from 'vitest';
import { play } from '../../src/run/run.ts';
import { summarize } from '../../src/run/summary.ts';
import { lessonText, load } from '../support/lesson-text.js';
import { OVERSIZED } from '../support/oversized-lessons.js';
import { errorOf } from './loading.js';

test.each(Object.entries(OVERSIZED))('the limit on %s is named', (_limit, [text, message]) => {
  expect(errorOf(() => load(text)).message).toContain(message);
});

test('a lesson with as many members and tasks as are allowed loads and plays', () => {
  const text = `
members: { m<n>: { each: { n: { to: 200 } } } }
tasks: { t<n>: { each: { n: { to: 999 } }, after: [t<n+1>] }, t1000: {} }`;
  expect(play(load(lessonText(text))).outcome).toBe('stalled');
});

test('a full mailbox refuses more', () => {
  const lesson = load(
    lessonText('members: { ann: { turns: [{ repeat: true, do: [send: { to: bob }] }] }, bob: {} }'),
  );
  const { members, refusals } = summarize(play(lesson, { moves: Array(2002).fill('ann'), exact: true }));
  expect([members.bob.mailbox, refusals]).toEqual([1000, [{ member: 'ann', code: 'mailbox-full' }]]);
});

test.each(['__proto__', 'constructor'])(
  '%s is an ordinary name for a file or a fact that is read',
  (name) => {
    const steps = `[read: { a: ${name} }, set: { b: $${name} }, forget: [${name}]]`;
    const { members } = summarize(play(load(lessonText(`members: { ann: { turns: [{ do: ${steps} }] } }`))));
    expect(members.ann.knows).toEqual({ a: null, b: null });
  },
);
