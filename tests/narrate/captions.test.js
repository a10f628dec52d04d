import { expect, test } from 'vitest';
import phrases from '../../src/locale/compiled/all/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { nameFinder } from '../../src/narrate/names.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import { findMove } from '../../src/run/moments.ts';
import { play } from '../../src/run/run.ts';
import { lessonIn } from '../lessons/course.js';
import { lessonText, load } from '../support/lesson-text.js';

const lesson = lessonIn('agent-teams');

function told(input, place, language = 'en', text = lesson.text[language]) {
  const run = play(lesson, input);
  const move = findMove(run, place);
  const narrator = new Narrator(run, text, phrases[language]);
  return { headline: narrator.headline(move, move - 1), caption: plain(narrator.caption(move)) };
}

test('a caption and its headline follow from the run', () => {
  const { headlines } = lesson.text.en;
  expect(told({ scenario: 'status-only' }, 'check')).toEqual({
    headline: headlines['check-fails'],
    caption: expect.stringContaining('reads name, and the API sends display_name'),
  });
  expect(told({ scenario: 'status-only', set: { field: 'name' } }, 'check').headline).toBe(
    headlines['check-unchanged'],
  );
});

test.each([
  ['en', 'Backend writes', 'Backend writes api = {"display_name":"Ada"}, contract = display_name.'],
  ['zh-CN', 'Backend写文件', expect.stringContaining('display_name')],
])('with no text of the lesson’s, a move tells itself in %s', (language, headline, caption) => {
  expect(told({}, 'api-written', language, {})).toEqual({ headline, caption });
});

const marked = (names, text) =>
  nameFinder(names.map((name) => [name, `member:${name}`]))([text])
    .map((part) => (part.about ? `[${part.text}]` : part))
    .join('');

test.each([
  [['Lead'], 'Lead’s Leader leads', '[Lead]’s Leader leads'],
  [['Worker', 'Worker 1'], 'Worker 1, Worker 12', '[Worker 1], [Worker] 12'],
  [['前端'], '发给前端的消息', '发给[前端]的消息'],
  [['a.b (c)'], 'axb (c) a.b (c)', 'axb (c) [a.b (c)]'],
])('%j is found in “%s”', (names, text, found) => {
  expect(marked(names, text)).toBe(found);
});

test('the ending claims no goal for a lesson that sets none', () => {
  const run = play(load(lessonText('members: { solo: { turns: [{ do: [{ work: chore }] }] } }')));
  expect(plain(new Narrator(run, {}, phrases.en).ending())).toMatch(/sets no goal/);
});
