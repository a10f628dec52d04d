// Lessons that load and play, but not as their authors meant.
import { expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import phrases from '../../src/locale/compiled/en/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { worded } from '../../src/narrate/english.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { examplePath, lessonText } from '../support/lesson-text.js';
import { errorOf, loadMarked, problemsAt } from './loading.js';

const read = (name) => readLesson(examplePath(`surprises/${name}`));
const placed = ({ line, column, message }) => `${line}:${column}: ${message}`;

test.each([
  ['dollar-price', /^9:18: .*`\$5.99` is therefore null.*`\$\$5.99`/],
  ['hash-colour', /^9:18: `#fff` is read as a comment/],
  ['key-007', /^4:27: `007` is read as the number 7/],
  ['dollar-file', /^5:54: .*really called `\$b`.*`format: 2`/],
  ['text-or-number', /^9:66: .*counts as 0.*`format: 2`.*\n.*never equals.*`format: 2`/],
  ['that-with-reaches', /^7:12: `that` looks at one run only.*`file:plan`/],
])('%s is warned of, with its place and its cause', (name, message) => {
  expect(read(name).warnings.map(worded).map(placed).join('\n')).toMatch(message);
});

const top = (keys, format = 2) => lessonText(`members: { ann: { knows: { n: 1 } } }\n${keys}`, format);
const step = (text, keys = '', format = 2) =>
  lessonText(`members: { ann: { knows: { n: 1, code: '1' }, turns: [{ do: [${text}] }] } }\n${keys}`, format);

test.each([
  [top('files: { version: ▸1.10 }'), 'the number 1.1'],
  [top('files: { commit: ▸12e3 }'), 'the number 12000'],
  [top('files:\n  rooms:\n    - ▸#general'), '`#general` is read as a comment'],
  [top('files:\n  change: ▸PR #12'), 'ends before `#12`'],
  [top('closing: ▸Issue #12 is closed.'), 'ends before `#12 is closed.`'],
  [top('advice: ▸Post it in #general first'), 'ends before `#general first`'],
  [top('text:\n  en:\n    promise: ▸Press the # key twice.'), 'ends before `# key twice.`'],
  [top('closing: ▸Ann knows {knows:ann:n.'), '`{knows:ann:n.` is shown as it is written'],
  [top('closing: ▸It took {time units.'), '`{time` is shown'],
  [top('closing: ▸Ann knows { knows:ann:n }.'), '`{ knows:ann:n` is shown'],
  [step('write: { ▸notes-$n: 1 }'), '`$n` stays as it is written'],
  [step('set: { greeting: ▸Hello $code }'), '`$code` stays as it is written'],
  [step('set: ▸{ $m: 1 }'), 'really called `$m`'],
  [step('read: { a: ▸$n }', 'files: { $n: 1 }', 1), 'really called `$n`'],
  [step("add: { total: ▸'2' }"), 'counts as 0; write the number without quotes'],
  [step("{ work: a, if: { equal: [$n, ▸'1'] } }"), 'never equals'],
  [top("files: { f: 0 }\ngoal: { equal: [▸'0', { file: f }] }"), 'never equals'],
  [top("files: { f: 0 }\nalways: { few: { atMost: [{ file: f }, ▸'3'] } }"), 'counts as 0'],
])('%j warns: %s', (marked, message) => {
  expect(loadMarked(marked).warnings).toEqual(problemsAt(marked, [message]));
});

test.each([
  top("files: { a: '007', b: 0, c: -1.5, d: 0.0000001, 007: Bond }"),
  top('scenarios:\n  plain: # as it comes\n  bold: #loud\n    extra: true'),
  top('files:\n  a: b #note\n  c: 1 #2'),
  top('closing: All is well. # said last.\nadvice: Read your mail # keep this short'),
  top('closing: "Issue #12 is closed."'),
  top('closing: \'Write `{ file: plan }` or {"time": 1}, after {time} units.\''),
  step('set: { price: $$5, sentence: It costs $5 or $more }'),
  step('write: { $n: 1 }'),
  step("{ work: a, if: { equal: [$code, '1'] } }"),
  step('{ each: { m: [1] }, check: { name: same, value: $n, expect: <m> } }'),
  step('{ each: { m: [1] }, check: { name: same, value: $code, expect: <m> } }', '', 1),
  step('write: { f: 1 }', 'expect: [{ that: { file:f: 1 }, reaches: [pass, fail] }]'),
  step(
    'write: { f: 1 }',
    'goal: { equal: [{ file: f }, 1] }\nexpect: [{ that: { file:f: 1 }, reaches: [pass] }]',
  ),
])('%j gives no warning', (text) => {
  expect(loadMarked(text).warnings).toEqual([]);
});

test('a check that fails on text against a number shows which is which', () => {
  const run = play(read('text-or-number').lesson);
  expect(plain(new Narrator(run, {}, phrases).move(lastMove(run)))).toContain('1 instead of "1"');
});

test('an error that only some params cause names those params, and no others', () => {
  expect(errorOf(() => read('after-range')).problems.map(placed)).toEqual([
    expect.stringMatching(/^7:22: with size=1: no task `t2`/),
  ]);
  const messageOf = (after) =>
    errorOf(() =>
      loadMarked(
        top(`params: { style: [a, b], size: [2, 1] }
tasks: { t<n>: { each: { n: { to: { param: size } } } }, u: { only: { style: a } }, end: { after: [${after}] } }`),
      ),
    ).problems[0].message;
  expect(messageOf('t2')).toMatch(/^with size=1: no task/);
  expect(messageOf('t3')).toMatch(/^no task/);
});
