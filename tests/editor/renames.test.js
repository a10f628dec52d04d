import { sources } from 'virtual:lessons/sources';
import { expect, test } from 'vitest';
import { editsFor, unfinishedRenames } from '../../src/editor/renames.ts';
import { load } from '../support/lesson-text.js';

const TEXT = `format: 2
id: sample
title: Old title
tasks: { job: { title: Old job } }
members:
  worker: { knows: { say: Worker } } # Worker
  second: {}
closing: Worker rests.
text:
  en:
    title: Old title
    tasks: { job: Old job }
    members: { worker: Worker, second: Worker 2 }
    article: |
      Worker’s news reached Worker 2, but no other Workers. See \`Worker\`.
  zh-CN:
    title: 旧标题
    members: { worker: 工人 }
    article: 于是工人休息了。
`;

/** The text once the editor's offer is taken, if it makes one. */
function finished(edited, language = 'en', before = TEXT) {
  const [rename] = unfinishedRenames(load(before), load(edited), language);
  const apply = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);
  return rename && editsFor(edited, rename).reduceRight(apply, edited);
}

test('a new label reaches the sentences, and leaves longer names, code, comments and the model alone', () => {
  const edited = TEXT.replace('worker: Worker,', 'worker: Cook,');
  expect(finished(edited)).toBe(edited.replace('Worker rests', 'Cook rests').replace('Worker’s', 'Cook’s'));
});

test('a new id reaches the label that hid it', () => {
  const { text, closing } = load(finished(TEXT.replaceAll('worker:', 'cook:')));
  expect([text.en.members, closing]).toEqual([{ cook: 'Cook', second: 'Worker 2' }, 'Cook rests.']);
});

test('a name is found inside a Chinese sentence', () => {
  const { text } = load(finished(TEXT.replace('worker: 工人', 'worker: 厨师'), 'zh-CN'));
  expect(text['zh-CN'].article).toBe('于是厨师休息了。');
});

test.each(['en', 'zh-CN'])(
  'a new title reaches the one that overrides it in %s, and no other',
  (language) => {
    const { text } = load(finished(TEXT.replace('Old title', 'New title'), language));
    expect(Object.keys(text).filter((tag) => text[tag].title === 'New title')).toEqual([language]);
  },
);

test.each(['New job', 'Fix: a, b # c', 'Say "$&"', 'true', 'Old job, again'])(
  'a task can become %j',
  (title) => {
    const edited = TEXT.replace('title: Old job', () => `title: ${JSON.stringify(title)}`);
    const done = finished(edited);
    expect(load(done).text.en.tasks.job).toBe(title);
    expect(finished(done)).toBeUndefined();
  },
);

test.each([
  ['another edit', TEXT.replace('rests', 'sleeps')],
  ['a new member', TEXT.replace('  second: {}', '  second: {}\n  third: {}')],
  ['a name that no sentence has', TEXT.replace('    title: Old title', '    title: Newer')],
])('%s needs no offer', (_, edited) => {
  expect(finished(edited)).toBeUndefined();
});

test('a member of the first lesson is renamed throughout, and its probes still work', async () => {
  const source = (await sources['agent-teams']()).default;
  const done = finished(source.replace('backend: Backend', 'backend: Server'), 'en', source);
  const words = JSON.stringify(load(done).text.en);
  expect(words).not.toContain('Backend');
  expect(words).toContain('Server was told that the name’s field is {knows:backend:field}');
  expect(done.split('\n')).toHaveLength(source.split('\n').length);
});
