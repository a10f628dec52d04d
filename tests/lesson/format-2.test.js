// What the loader says of format 2.
import { describe, expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { unsoundChallenges } from '../../src/grade/challenge-answers.ts';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { examplePath, lessonText, load } from '../support/lesson-text.js';
import { withMessage } from '../support/problems.js';
import { expectProblems, loadMarked, problemsAt } from './loading.js';

const top = (keys) => `members: { ann: {} }\ntasks: { t: {} }\n${keys}`;
const member = (keys) => `tasks: { t: {} }\nmembers: { ann: { ${keys} } }`;
const step = (text) => member(`turns: [{ do: [{ ${text} }] }]`);
const when = (text) => member(`turns: [{ when: ${text}, do: [] }]`);
const task = (keys) => `members: {}\ntasks: { t: { ${keys} } }`;

test.each([
  ...[
    'release: t',
    'swap: { file: f, from: 1, to: 2 }',
    'add: { f: 1 }',
    'lock: l',
    'unlock: l',
    'exit: true',
    'spawn: { from: ann }',
  ].map((text) => step(`▸${text}`)),
  step('▸complete: { param: p }') + '\nparams: { p: [t] }',
  step('set: { a: { ▸owner: t } }'),
  'tasks: { t: { ▸group: g } }\nmembers: { ann: { turns: [{ when: { ready: g }, do: [] }] } }',
  task('▸optional: true'),
  ...['group: g', 'absent: true', 'delivery: between-steps'].map((text) => member(`▸${text}`)),
  member('turns: [{ ▸timeout: true, do: [] }]'),
  ...['alive: ann', 'atLeast: [1, 2]', 'atMost: [1, 2]'].map((text) => when(`{ ▸${text} }`)),
  when('{ all: [{ ▸each: { n: [1] }, done: t }] }'),
  ...['timeouts: early', 'always: {}', 'delivery: one-at-a-time'].map((text) => top(`▸${text}`)),
  top('params: { p: [one-at-a-time] }\ndelivery: { param: ▸p }'),
  top('text: { en: { ▸rules: {} } }'),
  top("story: [{ id: a, play: [▸'ann:exit'] }]"),
  step('id: s, work: a') + '\nfaults: [{ on: s, ▸stop: true }]',
  step('claim: ▸$task'),
  when('{ ready: ▸$task }'),
])('format 1 asks for `format: 2`, in which it loads: %s', (body) => {
  expectProblems(lessonText(body), 'write `format: 2`');
  expect(loadMarked(lessonText(body, 2)).lesson.format).toBe(2);
});

const groups = (keys, steps = '') =>
  `tasks: { t: { group: jobs } }\nmembers: { ann: { group: crew, turns: [{ do: [${steps}] }] } }\n${keys}`;

test.each([
  [step('release: ▸u'), 'no task `u`'],
  [step('release: ▸$$u'), 'no task `$u`'],
  [step('send: { to: ▸[ann, bob] }'), 'no member `["ann","bob"]`'],
  [step('send: { to: { owner: ▸u } }'), 'no task `u`'],
  [step('spawn: { from: ▸bob }'), 'no member `bob`'],
  [step('spawn: { from: ann, as: ▸__proto__ }'), 'reserved'],
  [step('claim: { from: ▸t }'), 'no group `t`'],
  [step('create: [▸$t]'), 'no task `$t`'],
  [step('work: a, if: { equal: [▸{ owner: t }, 1] }'), '`owner` is allowed only'],
  [step('verdict: { task: t, pass: { equal: [▸{ owner: t }, 1] } }'), '`owner` is allowed only'],
  [step('work: a, if: ▸{ alive: ann }'), 'only in `when`, `goal` and `always`'],
  [member('knows: { a: ▸{ owner: t } }'), '`owner` is allowed only'],
  [when('{ alive: ▸bob }'), 'no member `bob`'],
  [when('▸{ each: { n: [1] }, done: t }'), 'exactly one key'],
  [top('goal: { done: ▸$t }'), 'context'],
  [top('always: { r: ▸{ knows: a } }'), 'not allowed in `always`'],
  [top('always: { r: { all: [{ each: { n: [1, 2, 3] }, equal: [1, 1] }, { done: ▸u }] } }'), 'no task `u`'],
  [top('goal: { any: [{ only: { ▸p: 1 }, done: t }] }'), 'no param `p`'],
  [top('params: { n: [1, 2] }\ngoal: { all: [{ only: { n: 2 }, done: ▸u }] }'), 'no task `u`'],
  [top('params: { p: [soon] }\ntimeouts: { param: ▸p }'), 'late or early'],
  [task('group: ▸t'), 'already the id'],
  [task('each: { n: [1] }, ▸group: <n>'), 'cannot be an id'],
  [task('group: g, after: ▸[g]'), 'wait for each other'],
  [groups('', 'complete: ▸jobs'), 'is a group'],
  [groups('', 'send: { to: ▸jobs }'), 'no member `jobs`'],
  [groups('goal: { status: [▸jobs, pending] }'), 'is a group'],
  [groups('goal: { ready: ▸crew }'), 'no task `crew`'],
  [`${step('id: s, work: a')}\nfaults: [{ on: ▸t, stop: true }]`, 'no step `t`'],
  [`${step('id: s, send: { to: ann }')}\nfaults: [{ on: s, drop: true }, { on: ▸s, stop: true }]`, '`s`'],
  [top('expect: [{ broken: [▸r] }]'), 'no rule `r`'],
  [top('expect: [{ reaches: [pass], faults: 1, faultOn: [▸bob] }]'), 'no member or group'],
  [top('expect: [{ reaches: [pass], faults: 1, faultKinds: [▸crash] }]'), 'not allowed'],
  [top('expect: [{ reaches: [pass], ▸faultOn: [ann] }]'), 'add `faults`'],
])('a wrong name or place is located: %s', (body, message) => {
  expectProblems(lessonText(body, 2), message);
});

describe('warnings', () => {
  test.each([
    [step('unlock: ▸l'), 'never taken'],
    [step('lock: ▸$name'), 'the fact `name`'],
    [top('text: { en: { rules: { ▸r: A } } }'), 'no rule `r`'],
    [top('text: { en: { locks: { ▸l: A } } }'), 'no lock `l`'],
    [top('text: { en: { groups: { ▸g: A } } }'), 'no group `g`'],
  ])('%s', (body, message) => {
    const text = lessonText(body, 2);
    expect(loadMarked(text).warnings).toEqual(problemsAt(text, [message]));
  });

  test('a file that only a computed name writes gets none', () => {
    expect(readLesson(examplePath('worker-pool')).warnings).toEqual([]);
  });
});

test('an expectation names exactly the rules that the search finds broken', () => {
  const rules = 'always: { none: { atMost: [{ file: f }, 0] }, few: { atMost: [{ file: f }, 5] } }';
  const unmet = (broken) =>
    unmetExpectations(
      load(lessonText(`${step('add: { f: 1 }')}\n${rules}\nexpect: [{ broken: [${broken}] }]`, 2)),
    ).map((found) => withMessage(found).message);
  expect(unmet('none')).toEqual([]);
  expect(unmet('few')).toEqual([
    'expected some schedule to break `few`, but none does',
    'expected no schedule to break `none`, but this one does: ann,ann',
  ]);
});

test('a challenge may offer computed names, and unroll its goal', () => {
  const body = `
members: { ann: { knows: { name: f1 }, turns: [{ id: work, do: [{ id: second, add: { f2: 2 } }] }] } }
challenges:
  both:
    fix: { work: { add: [{ id: first, add: { $name: 1 } }] } }
    goal: { all: [{ each: { n: [1, 2] }, equal: [{ file: f<n> }, <n>] }] }
    solution: { work: [first, second] }
    wrong: { work: [second] }`;
  expect(unsoundChallenges(load(lessonText(body, 2)))).toEqual([]);
});
