import { expect, test } from 'vitest';
import phrases from '../../src/locale/compiled/all/narration.js';
import words from '../../src/locale/compiled/all/steps.js';
import { Labels } from '../../src/narrate/labels.ts';
import { describers } from '../../src/narrate/steps.ts';
import { play } from '../../src/run/run.ts';
import { lessonText, load } from '../support/lesson-text.js';

function wordsFor(step) {
  const members = `members: { ann: { knows: { a: 1, b: 2, c: 3 }, turns: [{ do: [${step}] }] }, bo: {} }`;
  const { model } = play(load(lessonText(members, 2)));
  const [written] = model.members.ann.turns[0].do;
  return ['en', 'zh-CN'].map((language) =>
    describers(model, new Labels(model, {}, phrases[language]), words[language]).step(written),
  );
}

test.each([
  ['{ send: { to: bo, facts: { reply: thanks } } }', 'Send “reply: thanks” to Bo', '把“reply：thanks”发给Bo'],
  ['{ send: { to: bo, facts: { x: $a } } }', 'Send “a” as “x” to Bo', '把“a”作为“x”发给Bo'],
  ['{ set: { a: $b } }', 'Use “b” as “a”', '用“b”作为“a”'],
  ['{ set: { a: 5 } }', 'Note “a: 5”', '记下“a：5”'],
  ['{ forget: [a, b, c] }', 'Forget “a”, “b” and “c”', '忘掉“a”、“b”和“c”'],
  [
    '{ write: { f: 1 }, if: { equal: [$a, 0] } }',
    'Write 1 into “f”, but only if “a” is 0',
    '如果“a”是 0，就在“f”里写下 1',
  ],
  [
    '{ write: { f: $a }, if: { not: { equal: [$a, free] } } }',
    'Write “f”, using “a”, but only if “a” is not “free”',
    '如果“a”不是“free”，就根据“a”写“f”',
  ],
])('%s reads as a sentence', (step, ...sentences) => {
  expect(wordsFor(step)).toEqual(sentences);
});
