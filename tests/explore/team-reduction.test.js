// The reduced search, on what format 2 adds.
import { expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { replay } from '../../src/run/frames.ts';
import { does, lessonOf, modelOf } from '../support/play.js';
import { assertAgreement } from './agreement.js';

const [early, late] = [0, 1].map((f) => ({ write: { f } }));
const on = (when, ...steps) => ({ turns: [{ when, do: steps }] });
const send = (to, facts) => ({ send: { to, facts } });

// In each, a reduction that overlooked the feature would lose a state of rest.
const RACES = {
  'a computed file': { a: does(early), b: { knows: { name: 'f' }, ...does({ write: { $name: 1 } }) } },
  'a file that is read by a computed name': {
    a: does(early),
    b: { knows: { name: 'f' }, ...does({ read: { x: '$name' } }, { write: { g: '$x' } }) },
  },
  'a lock': { a: does({ lock: 'l' }), b: does({ lock: 'l' }) },
  'an exit': { a: does({ exit: true }), b: on({ alive: 'a' }, late) },
  'an owner': { a: does({ claim: 't' }), b: does({ write: { g: { owner: 't' } } }) },
  'a group': { a: does({ claim: 't' }), b: on({ ready: 'jobs' }, late) },
  'a spawn': { a: does(early), b: { absent: true, ...does(late) }, c: does({ spawn: { from: 'b' } }) },
  'a queue': {
    a: does(send('c', { x: 1 })),
    b: does(send('c', { y: 1 })),
    c: {
      delivery: 'one-at-a-time',
      turns: [
        { timeout: true, when: { knows: 'z' }, do: [] },
        { when: { knows: 'x' }, do: [{ write: { f: '$y' } }] },
      ],
    },
  },
  'two late timeouts': {
    a: { turns: [{ timeout: true, do: [early] }] },
    b: { turns: [{ timeout: true, do: [late] }] },
  },
};

test.each(Object.entries(RACES))('a race over %s is found', (_, members) => {
  const model = modelOf(lessonOf({ format: 2, tasks: { t: { group: 'jobs' } }, members }));
  expect(assertAgreement(model, { maxStates: 600 }).rests).toBeGreaterThan(1);
});

test('a rule that only a passing state breaks is found', () => {
  const blink = (file) => does({ write: { [file]: 1 } }, { write: { [file]: 0 } });
  const always = { apart: { atMost: [{ sum: [{ file: 'f' }, { file: 'g' }] }, 1] } };
  const model = modelOf(lessonOf({ format: 2, members: { a: blink('f'), b: blink('g') }, always }));
  expect(Object.keys(assertAgreement(model, {}).reduced.broken)).toEqual(['apart']);
});

const flood = (to) => ({ each: { n: { to } }, ...send('bo') });
const FLOODS = {
  'one message more': {
    ann: does(
      { choose: 'extra' },
      { ...send('bo'), if: { equal: ['$extra', true] } },
      { forget: ['extra'] },
      flood(1000),
      late,
    ),
  },
  'another sender': { ann: does(flood(1000), late), cy: does(send('bo')) },
};

test.each(Object.entries(FLOODS))('a mailbox that is filled by %s is seen to refuse', (_, members) => {
  const goal = { equal: [{ file: 'f' }, 1] };
  const model = modelOf(
    lessonOf({ params: { extra: [false, true] }, members: { ...members, bo: {} }, goal }),
  );
  const { complete, outcomes } = explore(model);
  expect([complete, Object.keys(outcomes)]).toEqual([true, ['pass', 'fail']]);
  expect(outcomeOf(model, replay(model, outcomes.fail.schedule).at(-1).state)).toBe('fail');
});
