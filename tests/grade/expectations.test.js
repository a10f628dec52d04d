import { describe, expect, test } from 'vitest';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { exampleText, lessonText, load } from '../support/lesson-text.js';
import { english, withMessage } from '../support/problems.js';

const unmet = (expectation, text = exampleText) =>
  unmetExpectations(load(`${text}\nexpect: [${expectation}]`)).map(withMessage);

test.each([
  '{ reaches: [fail, pass], that: { members: 3 } }',
  '{ scenario: status-only, reaches: [fail] }',
  '{ set: { policy: send-first }, reaches: [pass] }',
  '{ set: { policy: send-first }, faults: 1, reaches: [pass, fail, stalled] }',
])('%s is met', (expectation) => {
  expect(unmet(expectation)).toEqual([]);
});

test('an ending that is missing is named, and one too many comes with its schedule', () => {
  const path = ['expect', 0, 'reaches'];
  expect(unmet('{ reaches: [pass, stalled] }')).toMatchObject([
    { path, message: expect.stringContaining('reach `stalled`, but none does') },
    { path, message: expect.stringContaining('reach `fail`, but this one does: lead,lead,') },
  ]);
});

describe('a loop that the team can leave', () => {
  const dithers = lessonText(
    `tasks: { t: {} }
members:
  a: { turns: [{ when: { ready: t }, repeat: true, do: [{ claim: t }, { release: t }] }] }
  b: { turns: [{ when: { ready: t }, repeat: true, do: [{ claim: t }, { complete: t }] }] }`,
    2,
  );

  test('can be expected, or ruled out', () => {
    expect(unmet('{ reaches: [pass], loop: true }', dithers)).toEqual([]);
    expect(unmet('{ loop: false }', dithers)).toMatchObject([{ path: ['expect', 0, 'loop'] }]);
    expect(unmet('{ loop: true }')).toMatchObject([{ path: ['expect', 0, 'loop'] }]);
  });

  test('gets a warning where only `pass` is expected', () => {
    expect(unmet('{ reaches: [pass] }', dithers)).toMatchObject([{ warning: true }]);
  });
});

test('a search that is cut meets no expectation', () => {
  const floods = lessonText(
    'members: { a: { turns: [{ repeat: true, do: [{ send: { to: b, facts: { x: 1 } } }] }] }, b: {} }',
  );
  expect(unmet('{ reaches: [] }', floods)).toMatchObject([
    { message: expect.stringContaining('proves nothing') },
  ]);
});

test.each([
  ['{ title: Nothing }', 'expects nothing'],
  ['{ reaches: [running] }', 'not allowed here'],
  ['{ reaches: [pass], schedule: [lead] }', 'apply only to `that`'],
  ['{ that: { outcome: pass }, faults: 1 }', 'applies only to `reaches`'],
])('%s does not load', (expectation, message) => {
  expect(english(() => unmet(expectation))).toThrow(message);
});
