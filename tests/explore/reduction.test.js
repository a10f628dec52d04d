// Races that a careless stubborn set would lose.
import { expect, test } from 'vitest';
import { does, lessonOf, modelOf } from '../support/play.js';
import { assertAgreement } from './agreement.js';

const send = (to, facts) => ({ send: { to, facts } });
const on = (when, ...steps) => ({ when, do: steps });
const early = { write: { f: 0 } };
const late = { write: { f: 1 } };
const job = [{ claim: 't' }, { complete: 't' }];
const knowsX = { knows: 'x' };

// In each, `a` writes the file once, and must not be let go first merely because its rival has yet to be unlocked.
const RIVALS = {
  mail: { b: { turns: [on(knowsX, late)] }, c: does(send('b', { x: 1 })) },
  'a handoff': {
    b: { turns: [on(knowsX, late)] },
    c: { knows: { x: 1 }, ...does({ send: { to: 'b', everything: true } }) },
  },
  'a note': { b: { turns: [on(knowsX, late), { do: [{ set: { x: 1 } }] }] } },
  'a file': { b: { turns: [on(knowsX, late), { do: [{ read: { x: 'g' } }] }] } },
  forgetting: { b: { knows: { x: 1 }, turns: [on({ not: knowsX }, late), { do: [{ forget: ['x'] }] }] } },
  'the notebook': { b: { turns: [on(knowsX, late), { do: [{ remember: { x: 1 } }, { restart: true }] }] } },
  'a brief': { b: { turns: [on(knowsX, late), { do: [{ claim: 't' }] }] } },
  'a receipt': {
    b: { turns: [on(knowsX, late), on({ done: 't' }, { inspect: 't' })] },
    c: does({ claim: 't' }, { report: { task: 't', facts: { x: 1 } } }),
  },
  speech: { b: { turns: [on(knowsX, late)] }, c: does({ speak: { x: 1 } }) },
  'the floor': { b: { turns: [on({ floor: 'b' }, late)] }, c: does({ speak: {} }) },
  'a dependency': { b: { turns: [on({ ready: 'u' }, late)] }, c: does(...job) },
};

test.each(Object.entries(RIVALS))('a race is found with a turn that is unlocked by %s', (_, rivals) => {
  const lesson = lessonOf({
    tasks: { t: { brief: { x: 1 } }, u: { after: ['t'] } },
    floor: ['c', 'b'],
    members: { a: does(early), c: {}, ...rivals },
  });
  expect(assertAgreement(modelOf(lesson), { maxStates: 600 }).rests).toBeGreaterThan(1);
});

const sendsTwo = does(send('b', { x: 1 }), send('b', { y: 1 }));
const writesBoth = { write: { f: ['$x', '$y'] } };

const MAIL = {
  'a fact that has just arrived is not one that was known': {
    members: {
      a: sendsTwo,
      b: { turns: [on({ all: [{ received: 'y' }, { not: { received: 'x' } }] }, late)] },
    },
  },
  'mail can come between two steps': {
    delivery: 'between-steps',
    members: { b: does({ set: { x: 0 } }, writesBoth), a: sendsTwo },
  },
  'a fault strikes whichever message is newest': {
    faults: 1,
    members: {
      a: does(send('b', { x: 1 })),
      c: does(send('b', { y: 1 })),
      b: { turns: [on(knowsX, writesBoth)] },
    },
  },
  'a fault can take mail to a member that nobody writes to': {
    faults: 1,
    members: { b: does(writesBoth), a: does(send('c', { x: 1 })), c: {} },
  },
};

test.each(Object.entries(MAIL))('%s', (_, { faults, ...parts }) => {
  expect(assertAgreement(modelOf(lessonOf(parts)), { faults }).full.complete).toBe(true);
});
