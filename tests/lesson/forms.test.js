// Files as people really save them.
import { expect, test } from 'vitest';
import { decodeSource } from '../../src/lesson/decode.ts';
import { loadLesson } from '../../src/lesson/load.ts';
import { exampleText, lessonText, load } from '../support/lesson-text.js';
import { errorOf, expectProblems } from './loading.js';

const text = exampleText.replace('Build a profile page', '个人主页 café').replaceAll('frontend', 'rené');
const clean = load(text);
const utf16 = (source) => Buffer.from(source, 'utf16le');

test.each(
  Object.entries({
    'a byte order mark': `\uFEFF${text}`,
    'UTF-16': utf16(`\uFEFF${text}`),
    'UTF-16, high byte first': utf16(`\uFEFF${text}`).swap16(),
    'UTF-16 without a mark': utf16(text),
    CRLF: text.replaceAll('\n', '\r\n'),
    'CR alone': text.replaceAll('\n', '\r'),
    'blank lines and comments': text.replaceAll('\n', '  \n\n# note\n'),
    'document marks': `%YAML 1.1\n---\n${text}...\n---\n`,
    'an accent typed apart in one place': text.replace('to: rené', 'to: rene\u0301'),
    JSON: JSON.stringify(clean),
    'JSON indented with tabs': JSON.stringify(clean, null, '\t'),
    'anchors and aliases': text
      .replace('create: [t1', 'create: [&first t1')
      .replace('claim: t1', 'claim: *first'),
    'a merge': text
      .replace('{ policy: status-only } }', '&quiet { policy: status-only } }')
      .replace('{ policy: status-only, field', '{ <<: *quiet, field'),
    'a standard tag': text.replace('id: profile', 'id: !!str profile'),
  }),
)('%s gives the same lesson as a clean file', (_form, content) => {
  const { lesson, warnings } = loadLesson(decodeSource('sample.yaml', Buffer.from(content)));
  expect([lesson, warnings]).toEqual([clean, []]);
});

test.each([
  ['GBK', [0xb8, 0xf6, 0xc8, 0xcb]],
  ['Latin-1', [0xe9, 0x20]],
  ['zero bytes', [0]],
])('%s is refused at its first byte, with the advice to save as UTF-8', (_, bytes) => {
  const { message } = errorOf(() =>
    decodeSource('a.yaml', Buffer.from([...Buffer.from('id: a\r\ntitle: '), ...bytes])),
  );
  expect(message).toBe('a.yaml:2:8: this file cannot be read as text; save the lesson as UTF-8 text');
});

test('UTF-16 that is cut off is refused where it ends', () => {
  const cut = utf16('\uFEFFid: a\ntitle: b').subarray(0, -1);
  expect(errorOf(() => decodeSource('a.yaml', cut)).message).toMatch(/^a\.yaml:2:8: .*UTF-8/);
});

test('a replacement character that is really in the file is text like any other', () => {
  expect(decodeSource('a.yaml', Buffer.from('title: \uFFFD')).text).toBe('title: \uFFFD');
});

test.each([
  ['members:\n▸\tann: {}', 'tab'],
  ['members: {}\n▸limit：5', 'full-width colon'],
  ['members:\n  ann:\n    knows: { ▸a：1 }', 'full-width colon'],
  ['members:\n  ann:\n    ▸knows：{}', 'full-width colon'],
  ['members: { ann: { knows: { ▸a:1 } } }', 'a space must follow'],
  ['members: {}\nparams: { p: [▸a，b] }', 'full-width comma'],
  ['members: {}\nfiles: { a: ▸“Ada” }', 'curly quotes'],
  ['members: {}\nfiles: { ▸“a”: 1 }', 'curly quotes'],
  ['members: {}\ngoal: { done: ▸‘t1’ }', 'curly quotes'],
  ['members: {}\nfloor: ▸【a】', 'full-width brackets'],
  ['members: {}\n▸\u3000limit: 5', 'full-width space'],
  ['members:\n  ann: {}\n  ▸ann: {}', 'duplicate key `ann`, also on line 2'],
  ['members: {}\nfiles: { 1: a, ▸"1": b }', 'duplicate key'],
  ['▸Members: {}', 'did you mean `members`? Upper and lower case differ'],
  ['▸```yaml\nmembers: {}', 'code fence'],
  ['members: {}\nlimit: ▸"5"', 'the text "5", in quotes'],
  ['members: { ann: {} }\nfloor: [▸ａｎｎ]', 'did you mean `ann`?'],
  ['members: {}\n▸---', 'second YAML document'],
  ['members: {}\nfiles: { a: ▸!!binary aGk= }', 'tag'],
  ['members: {}\nfiles: { a: ▸!secret b }', 'tag'],
  ['members: {}\nfiles: { ▸[a]: 1 }', 'a key must be plain text'],
  ['members: {}\nfiles: { a: ▸12345678901234567890 }', 'cannot be held exactly'],
  ['members: { ann: &ann {}, bob: ▸*an }', 'did you mean `ann`?'],
  ['members: &all { ann: ▸*all }', 'inside its own anchor'],
])('%j names its cause: %s', (marked, cause) => expectProblems(lessonText(marked), cause));

test('words for people may hold curly quotes and Chinese commas', () => {
  const { text } = load(lessonText('members: {}\ntext: { zh-CN: { title: “完成”, promise: 你好，世界 } }'));
  expect(text['zh-CN']).toEqual({ title: '“完成”', promise: '你好，世界' });
});
