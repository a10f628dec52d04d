// The loader's messages are checked wherever a test provokes one: see tests/lesson/loading.js.
import { expect, test } from 'vitest';
import { unknownName } from '../../src/model/input-error.ts';
import { inChinese } from '../../src/narrate/errors/zh-CN/index.ts';
import { decodeLink } from '../../src/run/link.ts';
import { pack, unpack } from '../../src/run/packed-lesson.ts';
import { play } from '../../src/run/run.ts';
import { lessonOf } from '../support/play.js';
import { expectTranslated } from '../support/translated.js';

function thrownBy(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  return expect.unreachable('nothing was thrown');
}

const lesson = lessonOf({ members: { ann: { turns: [{ do: [{ set: { a: 1 } }] }] }, bob: {} } });
const errorAfter = (moves) => thrownBy(() => play(lesson, { moves: moves.split(','), exact: true }));

test.each([
  'nobody',
  'bob',
  'ann,ann,ann',
  'ann:fly',
  'ann:claim',
  'ann:claim:none',
  'ann:drop',
  'ann:choose:x',
  'ann:send:bob:secret',
  'ann:stop,ann:stop',
  'ann:stop,ann:claim:none',
])('the impossible moves %s are explained in Chinese', (moves) => expectTranslated(errorAfter(moves)));

test.each(['own=1&v=1', 'v=9', 'v=1&lessen=x'])('so is the link %s', (link) =>
  expectTranslated(thrownBy(() => decodeLink(link))),
);

test.each([
  ['a newer', '9.abc'],
  ['a damaged', pack('format: 1').slice(0, -3)],
  ['too large a', pack('x'.repeat(1_000_001))],
])('so is %s packed lesson', (_, packed) => expectTranslated(thrownBy(() => unpack(packed))));

test.each([
  'lesson',
  'scenario',
  'param',
  'option',
  'moment',
  'challenge',
  'language',
  'page',
  'panel',
  'control',
  'theme',
])('so is an unknown %s', (kind) => expectTranslated(unknownName(kind, 'x', ['a', 'b'])));

test('the number, the move, the cause and the remedy all survive', () => {
  expect(inChinese(errorAfter('bob').message)).toBe(
    '第 1 步（`bob`）：`bob` 此时不能行动；可以行动的有：ann',
  );
});

test('each line keeps its place, and a remark in brackets is reworded too', () => {
  const lines = [
    'a; b.yaml:3:1: unknown key `id：x`; did you mean `id`? (`：` is a full-width colon; write `:` and a space)',
    'a; b.yaml:9:2: this model has more than 200 members; make it smaller',
  ];
  expect(inChinese(lines.join('\n')).split('\n')).toEqual([
    'a; b.yaml:3:1: 不认识的键 `id：x`；是不是想写 `id`？（`：` 是全角冒号；请改用半角的 `:`，并在后面加一个空格）',
    'a; b.yaml:9:2: 这个模型的成员数超过了上限 200；请精简',
  ]);
});

test('what a user wrote is copied, even where it reads like a message or a slot', () => {
  expect(inChinese('no member `keep one; {name} $&`; none is declared')).toBe(
    '没有名为 `keep one; {name} $&` 的成员；目前一个也没有声明',
  );
});

test('what the catalogue lacks stays in English', () => {
  expect(inChinese('Something odd; keep one')).toBe('Something odd；请只保留一个');
  expect(inChinese('something odd; and (more')).toBe('something odd; and (more');
  expect(() => expectTranslated({ message: 'something odd; keep one' })).toThrow('lacks');
});
