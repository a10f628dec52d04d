import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/model/input-error.ts';
import { scheduleOf } from '../../src/run/frames.ts';
import { decodeLink, encodeLink } from '../../src/run/link.ts';
import { play } from '../../src/run/run.ts';
import { exampleText, lessonText, load } from '../support/lesson-text.js';
import { english } from '../support/problems.js';

test('the first version of a link is spelt like this for ever', () => {
  const text = 'v=1&lesson=a&scenario=b&set.field=name&moves=lead,lead:forget:x%252Cy&at=sent:2&lang=zh-CN';
  const link = {
    lesson: 'a',
    scenario: 'b',
    set: { field: 'name' },
    moves: ['lead', 'lead:forget:x,y'],
    at: 'sent:2',
    lang: 'zh-CN',
  };
  expect(decodeLink(`#${text}`)).toEqual(link);
  expect(encodeLink(link)).toBe(text);
});

test('any link survives the trip through a URL', () => {
  const awkward = fc.constantFrom(...'%,:&=#+? .', '%2C', '%25', '%3A', '后端');
  const word = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 2 })) });
  const entry = word.filter(Boolean);
  const set = fc.dictionary(word, word, { minKeys: 1, noNullPrototype: true });
  const parts = {
    lesson: word,
    scenario: word,
    at: word,
    lang: word,
    set,
    moves: fc.array(entry, { minLength: 1 }),
  };
  fc.assert(
    fc.property(fc.record(parts, { requiredKeys: [] }), (link) => {
      expect(decodeLink(new URL(`https://example.org/#${encodeLink(link)}`).hash)).toEqual(link);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a link replays the run that it was made from', () => {
  const lesson = load(exampleText);
  const input = {
    scenario: 'status-only',
    set: { field: 'name' },
    moves: ['lead', 'lead', 'frontend', 'frontend'],
  };
  const { frames } = play(lesson, decodeLink(encodeLink(input)));
  expect(frames).toEqual(play(lesson, input).frames);
  expect(scheduleOf(frames).slice(0, 4)).toEqual(input.moves);
});

test('options that are not text come back as themselves', () => {
  const lesson = load(
    lessonText('params: { a: [1, 2], b: [true, false], c: [x, null] }\nmembers: { ann: {} }'),
  );
  const set = { a: 2, b: false, c: null };
  expect(play(lesson, decodeLink(encodeLink({ set }))).params).toEqual(set);
});

test.each([
  ['', {}],
  ['#', {}],
  ['#at=end', { at: 'end' }],
  ['moves=', { moves: [] }],
  ['at=100%', { at: '100%' }],
])('%j is read as %j', (text, link) => {
  expect(decodeLink(text)).toEqual(link);
});

test.each([
  ['v=2&novelty=1', /version `2`.*upgrade/],
  ['scenaro=a', /no part `scenaro`.*scenario/],
  ['scenario=a', /no scenario `a`.*send-update/],
  ['set.a=1', /no param `a`.*field/],
  ['set.__proto__=1', /no param `__proto__`/],
  ['set.field=a', /no option `a`.*display_name/],
  ['moves=lead,backend', /move 2 \(`backend`\)/],
  ['moves=constructor', /move 1 \(`constructor`\)/],
])('%s is refused with its cause', (text, cause) => {
  const open = () => play(load(exampleText), decodeLink(text));
  expect(open).toThrow(InputError);
  expect(english(open)).toThrow(cause);
});
