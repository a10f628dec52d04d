import { sources } from 'virtual:lessons/sources';
import { expect, test } from 'vitest';
import { examine } from '../../src/editor/examine.ts';
import { linesOf } from '../../src/editor/lines.ts';
import { play } from '../../src/run/run.ts';
import { lessonText } from '../support/lesson-text.js';

/** The text of the line that each move lights. */
function lit(body, input) {
  const { lesson, lined } = structuredClone(examine(lessonText(body, 2))).valid;
  const lines = linesOf(lined, play(lesson, input));
  return lines.slice(1).map((line) => line && body.split('\n')[line - 1].trim());
}

test('a move lights its turn or its step, and a step that is passed over stays dark', () => {
  const body = `
members:
  ann:
    turns:
      - id: first
        do:
          - id: named
            work: Thinking
          - { if: { knows: x }, work: Skipped }
          - unlock: never-taken
          - work: After the refusal`;
  expect(lit(body)).toEqual(['- id: first', 'work: Thinking', '- unlock: never-taken']);
});

const VARYING = `
params: { mode: [plain, other] }
scenarios:
  usual:
  own:
    model:
      members:
        solo:
          turns:
            - do:
                - work: Alone
members:
  w<n>:
    each: { n: { to: 2 } }
    turns:
      - do:
          - { only: { mode: other }, work: Extra }
          - { each: { k: [a, b] }, work: Part <k> }
variants:
  - only: { mode: other }
    members:
      w2:
        turns:
          - do:
              - work: Replaced`;
const PART = '- { each: { k: [a, b] }, work: Part <k> }';

test.each([
  ['`each` and `only`', { moves: ['w2', 'w2', 'w2'] }, ['- do:', PART, PART]],
  [
    'a param',
    { set: { mode: 'other' }, moves: ['w1', 'w1'] },
    ['- do:', '- { only: { mode: other }, work: Extra }'],
  ],
  ['a variant', { set: { mode: 'other' }, moves: ['w2', 'w2'] }, ['- do:', '- work: Replaced']],
  ['a scenario’s own model', { scenario: 'own', moves: ['solo', 'solo'] }, ['- do:', '- work: Alone']],
  [
    'an action and a fault',
    { moves: ['w1', 'w1:lock:a', 'w2:stop', 'w1'] },
    ['- do:', undefined, undefined, PART],
  ],
])('the line is found through %s', (_, input, lines) => {
  expect(lit(VARYING, { ...input, exact: true })).toEqual(lines);
});

test('an alias leads to where its step is written out', () => {
  const body = `
members:
  ann: &member
    turns:
      - do: &steps
          - &step { work: Shared }
  bob:
    turns:
      - { id: listed, do: *steps }
      - { id: single, do: [*step] }
  cat:
    <<: *member`;
  const step = '- &step { work: Shared }';
  expect(lit(body, { moves: ['bob', 'bob', 'bob', 'bob', 'cat', 'cat'], exact: true })).toEqual([
    ...['- { id: listed, do: *steps }', step],
    ...['- { id: single, do: [*step] }', step],
    ...['- do: &steps', step],
  ]);
});

test.each(Object.keys(sources))(
  'in every scenario of %s, each step lights a line that has it',
  async (id) => {
    const text = (await sources[id]()).default;
    const { lesson, lined } = examine(text).valid;
    const written = text.split('\n');
    for (const scenario of Object.keys(lesson.scenarios)) {
      const run = play(lesson, { scenario });
      const lines = linesOf(lined, run);
      for (const [move, { step, entry }] of run.frames.entries())
        if (step && !entry.includes(':')) expect(written[lines[move] - 1]).toContain(`${step.kind}:`);
    }
  },
);
