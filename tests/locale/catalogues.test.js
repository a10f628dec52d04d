import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { modulesFor } from '../../tools/locales/modules.js';
import {
  cataloguesIn,
  languagesIn,
  LOCALES,
  readMessages,
  translationsOf,
} from '../../tools/locales/read.js';

describe.each(languagesIn(LOCALES).slice(1))('%s', (language) => {
  test.each(cataloguesIn(LOCALES))('translates all of %s, and nothing else', (catalogue) => {
    const keys = (tag) => readMessages(LOCALES, tag, catalogue).map(({ key }) => key);
    expect(keys(language).sort()).toEqual(keys('en').sort());
    const empty = translationsOf(LOCALES, language, catalogue).filter(({ translation }) => !translation);
    expect(empty.map(({ english }) => english.key)).toEqual([]);
  });
});

function write(parent, files) {
  const folder = mkdtempSync(join(parent, 'locales-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof text === 'string' ? text : JSON.stringify(text));
  }
  return folder;
}

const ENGLISH = {
  hello: 'Hello',
  gap: ' ',
  mail: { from: 'From {member}', count: '{count, plural, one {# letter} other {# letters}}' },
};
const compile = (japanese) => modulesFor(write(tmpdir(), { 'en/a.json': ENGLISH, 'ja/a.json': japanese }));

async function load(japanese) {
  const code = compile(japanese)['ja/a.js'].replace('../../message.ts', '/src/locale/message.ts');
  return (await import(join(write(import.meta.dirname, { 'a.js': code }), 'a.js'))).default;
}

test('a missing or empty translation falls back to English, with its plurals', async () => {
  const words = await load({ hello: '', mail: { from: '{member}から' } });
  expect(words.hello).toBe('Hello');
  expect(words.mail.from({ member: 'Ada' })).toBe('Adaから');
  expect([1, 2000].map((count) => words.mail.count({ count }))).toEqual(['1 letter', '2,000 letters']);
});

test('a space may be translated as nothing', async () => {
  expect([(await load({ gap: '' })).gap, (await load({})).gap]).toEqual(['', ' ']);
});

test('an argument stays the part that it was, and is never read as a message', async () => {
  const member = { text: '{count} `x`', style: 'code' };
  expect((await load({})).mail.from.parts({ member })).toEqual(['From ', member]);
});

test('a file with a byte order mark is read like any other', async () => {
  expect((await load('\uFEFF{ "hello": "やあ" }')).hello).toBe('やあ');
});

test.each([
  [{ mail: { from: '{memebr}' } }, /ja.a\.json: mail\.from: no argument \{memebr\}; English has: member/],
  [{ mail: { from: '{member' } }, /ja.a\.json: mail\.from: /],
  [{ mail: { count: '{count, plural, one {a} other {b}}' } }, /ja.a\.json: mail\.count: .*one is not valid/],
  ['{ "hello": ', /ja.a\.json: /],
])('a broken translation is refused with its place: %j', (japanese, message) => {
  expect(() => compile(japanese)).toThrow(message);
});

test('types are made from the English arguments', () => {
  const types = compile({})['a.d.ts'];
  expect(types).toContain('"hello": string');
  expect(types).toContain('"from": Message<{ "member": Filling }>');
  expect(types).toContain('"count": Message<{ "count": number }>');
});
