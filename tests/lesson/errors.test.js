import { describe, expect, test } from 'vitest';
import { lessonText, load } from '../support/lesson-text.js';
import { errorOf, expectProblems } from './loading.js';

const top = (keys) => lessonText(`members: { ann: {} }\n${keys}`);
const member = (keys) => lessonText(`tasks: { t1: {} }\nmembers:\n  ann:\n    ${keys}`);
const step = (text) => member(`turns:\n      - do:\n          - ${text}`);
const when = (condition) => member(`turns: [{ when: ${condition}, do: [] }]`);

const CASES = {
  'the document': [
    ['▸', 'this file is empty'],
    ['▸- a', 'found a list'],
    ['▸id: a\ntitle: A\nmembers: {}', '`format` is missing'],
    ['▸format: 1\ntitle: A\nmembers: {}', '`id` is missing'],
    ['▸format: 1\nid: a\nmembers: {}', '`title` is missing'],
    ['▸format: 1\nid: a\ntitle: A', '`members` is missing'],
    ['format: ▸3\nnovelty: true', 'upgrade'],
    ['{"format": 1, "id": "a",\n "title": ▸7, "members": {}}', 'expected text'],
    [top('▸members: {}'), 'unique'],
    [top('▸taks: {}'), 'did you mean `tasks`?'],
    [top('delivery: ▸instant'), 'use one of: turn-boundary, between-steps'],
    [top('params: { size: ▸[] }'), 'at least one option'],
    [top('params: { size: [1, ▸"1"] }'), 'listed twice'],
  ],
  ids: [
    [top('tasks: { ▸"a b": {} }'), 'cannot be an id'],
    [top('tasks: { ▸"a,b": {} }'), 'cannot be an id'],
    [top('tasks: { ▸"a:b": {} }'), 'cannot be an id'],
    [top('tasks: { ▸12: {} }'), 'cannot be an id'],
    [top('files: { ▸__proto__: 1 }'), 'reserved'],
  ],
  'undeclared names': [
    [step('claim: ▸t2'), 'no task `t2`; did you mean `t1`?'],
    [step('complete: ▸t2'), 'no task `t2`'],
    [step('create: [t1, ▸t2]'), 'no task `t2`'],
    [step('send: { to: ▸bob, facts: {} }'), 'no member `bob`; use one of: ann'],
    [step('set: { a: { param: ▸size } }'), 'no param `size`'],
    [step('set: { a: [{ record: { b: { param: ▸size } } }] }'), 'no param `size`'],
    [when('{ not: { any: [{ ready: ▸t2 }] } }'), 'no task `t2`'],
    [top('goal: { done: ▸t2 }'), 'no task `t2`'],
    [top('tasks: { a: { after: [▸b] } }'), 'no task `b`'],
    [top('scenarios: { a: { set: { ▸size: 1 } } }'), 'no param `size`'],
    [top('params: { size: [1] }\nscenarios: { a: { set: { size: ▸2 } } }'), 'no option `2`'],
    [top('story: [{ id: a, play: [▸nothing] }]'), 'no moment or member `nothing`'],
    [top('scenarios: { a: { opens: ▸later } }'), 'no moment `later`'],
  ],
  'misspelt words': [
    [top('expect: [{ that: { ▸count:snet: 1 } }]'), 'no event `snet`; did you mean `sent`?'],
    [top('expect: [{ that: { outcome: ▸pas } }]'), 'did you mean `pass`?'],
    [top('story: [{ id: a, play: [▸ann:dorp] }]'), 'did you mean `drop`?'],
  ],
  'names that JavaScript has': [
    [top('story: [{ id: ▸constructor }]'), 'reserved'],
    [step('{ claim: t1, id: ▸toString }'), 'reserved'],
    [top('tasks: { ▸<n>: { each: { n: [__proto__] } } }'), 'reserved'],
    [step('{ set: ▸{ <n>: 1 }, each: { n: [__proto__] } }'), 'reserved'],
    [top('tasks: { ▸<n>: { each: { n: ["a,b"] } } }'), 'cannot be an id'],
    [`params: { p: ["a,b"] }\n${step('choose: ▸p')}`, 'no comma'],
  ],
  cycles: [
    [top('tasks: { a: { after: ▸[a] } }'), 'a → a'],
    [top('tasks: { z: { after: [a] }, a: { after: ▸[b] }, b: { after: [a] } }'), ': a → b → a'],
  ],
  steps: [
    [step('▸cliam: t1'), 'did you mean `claim`?'],
    [step('▸{ claim: t1, complete: t1 }'), 'two steps'],
    [step('▸{ if: { knows: a } }'), 'does nothing'],
    [step('create: ▸t1'), 'expected a list'],
  ],
  values: [
    [step('write: { a: ▸{ name: Ada } }'), 'record'],
    [step('write: { a: ▸{} }'), 'record'],
    [step('set: { a: ▸{ file: api } }'), 'only in `goal` and `truth`'],
    [step('set: { a: { get: ▸[a] } }'), 'exactly two'],
    [when('{ equal: [▸{ file: api }, 1] }'), 'only in `goal` and `truth`'],
    [member('knows: { a: ▸$b }'), 'write `$$b`'],
    [top('files: { a: ▸$b }'), 'context'],
    [top('files: { a: { record: { ▸$b: 1 } } }'), 'context'],
    [top('truth: { a: [▸$b] }'), 'context'],
    [top('goal: { equal: [▸$b, 1] }'), 'context'],
  ],
  conditions: [
    [top('goal: ▸{ knows: a }'), '`knows` is not allowed in `goal`'],
    [top('goal: ▸{ received: a }'), '`received` is not allowed in `goal`'],
    [step('{ claim: t1, if: ▸{ received: a } }'), '`received` is not allowed in `if`'],
    [step('{ claim: t1, if: ▸{ ready: t1 } }'), '`ready` is not allowed in `if`'],
    [step('{ claim: t1, if: { not: ▸{ done: t1 } } }'), '`done` is not allowed in `if`'],
    [when('▸{ passed: a }'), 'only in `goal`'],
    [when('▸{ knows: a, ready: t1 }'), 'exactly one key'],
  ],
  'structure that varies': [
    [member('only: { ▸size: 1 }'), 'no param `size`'],
    [top('params: { n: [a] }\ntasks: { t<i>: { each: { i: { to: { param: ▸n } } } } }'), 'whole number'],
    [top('params: { n: [1, 2] }\ntasks: { a: { only: { n: 1 } } }\ngoal: { done: ▸a }'), 'no task `a`'],
    [top('params: { n: [1, 2] }\nvariants: [{ only: { n: 2 }, goal: { done: ▸a } }]'), 'no task `a`'],
    [top('scenarios: { a: { model: { members: {}, goal: { done: ▸b } } } }'), 'no task `b`'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_topic, cases) => {
  for (const [marked, message] of cases) {
    const place = marked.split('\n').find((line) => line.includes('▸'));
    test(`${place.trim()} gives ${message}`, () => expectProblems(marked, message));
  }
});

test('every problem is reported, in the order of the file', () => {
  const { message } = errorOf(() => load(top('goal: { done: a }\ntasks: { b: { after: [c] } }')));
  expect(message).toMatch(/^sample\.yaml:2:15: no task `a`.*\nsample\.yaml:3:23: no task `c`.*$/);
});

test('broken YAML is located', () => {
  expect(errorOf(() => load('format: 1\nid: a\ntitle: b: c')).message).toMatch(/^sample\.yaml:3:8: /);
});

test('problems of spelling, shape, params and names come together, and none is made up', () => {
  const text = `
params: { size: [1, 2] }
scenarios: { small: { set: { ▸sise: 1 } } }
tasks:
  t1: { ▸titel: One, after: [▸t9] }
  ▸t1: {}
  t2: { only: { size: ▸3 } }
members:
  frontend:
    turns:
      - when: ▸{ redy: t1 }
        do:
          - ▸{ id: go, cliam: t1 }
          - send: { to: ▸fronted }
          - complete: t2
story: [{ id: one, play: [go] }]`;
  const offers = ['`size`', '`title`', '`t1`', 'duplicate', 'no option', '`ready`', '`claim`', '`frontend`'];
  expectProblems(lessonText(text), ...offers);
});

test('names that a broken part may declare are not called wrong', () => {
  expectProblems(top('▸taks: { t1: {} }\ngoal: { done: t1 }'), 'did you mean `tasks`?');
  expectProblems(top('tasks: { t<n>: { each: ▸3 } }\ngoal: { done: t1 }'), 'expected names');
});

test('a line break in a name starts no line of the report', () => {
  const { message } = errorOf(() => load(top('"a\\nsample.yaml:9:9: b": 1')));
  expect(message).toMatch(/^sample\.yaml:2:1: unknown key `a\\nsample[^\n]*$/);
});
