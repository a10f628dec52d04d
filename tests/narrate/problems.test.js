// The loader's messages are checked wherever a test provokes one: see tests/lesson/loading.js.
import { expect, test } from 'vitest';
import { loadLesson } from '../../src/lesson/load.ts';
import { noSuch } from '../../src/lesson/suggest.ts';
import { InputError, unknownName } from '../../src/model/input-error.ts';
import { explain } from '../../src/narrate/explain.ts';
import { decodeLink } from '../../src/run/link.ts';
import { pack, unpack } from '../../src/run/packed-lesson.ts';
import { play } from '../../src/run/run.ts';
import { lessonText } from '../support/lesson-text.js';
import { lessonOf } from '../support/play.js';
import { expectTranslated } from '../support/problems.js';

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

test.each([
  ['en', 'move 1 (`bob`): `bob` cannot move here; these can: ann'],
  ['zh-CN', '第 1 步（`bob`）：`bob` 此时不能行动；可以行动的有：ann'],
])('the number, the move, the cause and the remedy all survive in %s', async (language, message) => {
  expect(await explain(errorAfter('bob'), language)).toBe(message);
});

const refusalOf = (body) => thrownBy(() => loadLesson({ name: 'a; b.yaml', text: lessonText(body) }));

test('each line keeps its place, and a remark in brackets is worded too', async () => {
  const error = refusalOf('order：: 1\nmembers: { a<n>: { each: { n: { to: 201 } } } }');
  expect((await explain(error, 'zh-CN')).split('\n')).toEqual([
    'a; b.yaml:1:1: 不认识的键 `order：`；是不是想写 `order`？（`：` 是全角冒号；请改用半角的 `:`，并在后面加一个空格）',
    'a; b.yaml:2:10: 这个模型的成员数超过了上限 200；请精简',
  ]);
});

test("a syntax error is told in the parser's words in English, and by its code otherwise", async () => {
  const error = refusalOf('members:\n\tann: {}');
  expect(await explain(error, 'en')).toBe(
    'a; b.yaml:2:1: Tabs are not allowed as indentation; replace each tab with spaces',
  );
  expect(await explain(error, 'zh-CN')).toBe('a; b.yaml:2:1: 不能用制表符缩进；请把制表符换成空格');
});

test('what a user wrote is copied, even where it reads like a message or a slot', async () => {
  const error = new InputError(noSuch('member', 'keep one; {name} $&', []));
  expect(await explain(error, 'zh-CN')).toBe('没有名为 `keep one; {name} $&` 的成员；目前一个也没有声明');
});

test('an error that is not ours keeps its own words', async () => {
  expect(await explain(new Error('something odd; and (more'), 'zh-CN')).toBe('something odd; and (more');
});

test('the check for Chinese notices an argument that is left out', () => {
  expect(() => expectTranslated({ problem: { code: 'move.stopped' } })).toThrow('undefined');
});
