// The reduced search, on what format 2 adds.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { replay } from '../../src/run/frames.ts';
import { does, lessonOf, modelOf } from '../support/play.js';
import { randomTeams } from '../support/random-teams.js';
import { assertAgreement } from './agreement.js';

/** Rules and spawns turn the stubborn sets off, so most shapes leave them out. */
const TEAM_SHAPES = {
  'every feature': { turns: 1 },
  locks: { turns: 1, features: ['locks', 'names', 'exit', 'queues'] },
  pools: { steps: 1, features: ['pool', 'names', 'exit'] },
  timeouts: { steps: 1, features: ['pool', 'timeouts', 'locks', 'repeat'] },
  queues: { steps: 2, features: ['queues', 'names', 'timeouts'] },
  'one fault': { members: 2, steps: 2, features: ['pool', 'locks', 'exit', 'timeouts', 'queues'], faults: 1 },
  'one stop': {
    turns: 1,
    features: ['pool', 'locks', 'exit', 'timeouts'],
    faults: 1,
    faultKinds: ['stop'],
    faultOn: ['crew'],
  },
};

test.each(Object.entries(TEAM_SHAPES))(
  'the reduced and the full search agree on random teams: %s',
  (_, shape) => {
    let reductions = 0;
    const agrees = fc.property(fc.noBias(randomTeams(shape)), (lesson) => {
      const { reduced, full } = assertAgreement(modelOf(lesson), { ...shape, maxStates: 600 });
      if (full.complete && reduced.states < full.states) reductions++;
    });
    fc.assert(agrees, { seed: 13, numRuns: 25 });
    expect(reductions).toBeGreaterThan(0);
  },
);

const [early, late] = [0, 1].map((f) => ({ write: { f } }));
const on = (when, ...steps) => ({ turns: [{ when, do: steps }] });
const send = (to, facts) => ({ send: { to, facts } });

// In each, a reduction that overlooked the feature would lose a state of rest.
const RACES = {
  'a computed file': { a: does(early), b: { knows: { name: 'f' }, ...does({ write: { $name: 1 } }) } },
  'a file that is read by a computed name': {
    a: does(early),
    b: { knows: { name: 'f' }, ...does({ read: { x: '$name' } }) },
  },
  'a lock': { a: does({ lock: 'l' }), b: does({ lock: 'l' }) },
  'an exit': { a: does({ exit: true }), b: on({ alive: 'a' }, late) },
  'an owner': { a: does({ claim: 't' }), b: does({ set: { x: { owner: 't' } } }) },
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
  const { graph } = assertAgreement(model, { maxStates: 600 }).reduced;
  expect(graph.nodes.filter(({ ending }) => ending).length).toBeGreaterThan(1);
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
