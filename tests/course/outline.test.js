import { expect, test } from 'vitest';
import { outlineOf } from '../../src/course/outline.ts';
import { lessonText, load } from '../support/lesson-text.js';

/** Thirteen stops and an ending: 145 seconds. The second scenario differs in its last moves alone. */
const outlineWith = (keys, language = 'en') =>
  outlineOf(
    load(
      lessonText(`params: { last: [1, 2] }
scenarios: { one: {}, two: { set: { last: 2 }, advice: own } }
members:
  ann: { turns: [{ do: [{ each: { n: { to: 10 } }, work: step<n> }, { write: { page: { param: last } } }] }] }
challenges: { wreck: { break: { outcome: fail }, solution: [], wrong: [] } }
text: { en: { say: { own: "Ask.\\n\\nCheck." } }, zh-CN: { say: { own: 先问。 } } }
${keys}`),
    ),
    language,
  );

test.each([
  ['path: [one]', 2],
  ['path: [one, two]', 3],
  ['path: [one, { challenge: wreck }]', 4],
  ['', 4],
])('the length of “%s” counts shared beats once, and each challenge', (keys, minutes) => {
  expect(outlineWith(keys).minutes).toBe(minutes);
});

test.each([
  ['path: [one, two]', 'en', ['Ask.', 'Check.']],
  ['path: [one, two]', 'zh-CN', ['先问。']],
  ['advice: Look first.', 'en', ['Look first.']],
  ['advice: Write {file:page}.', 'en', []],
  ['advice: [{ say: Look first. }]', 'en', []],
])('the advice of “%s” in %s is that of the last scenario, if it stands alone', (keys, language, advice) => {
  expect(outlineWith(keys, language).advice).toEqual(advice);
});
