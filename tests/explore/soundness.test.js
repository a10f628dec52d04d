// One lesson for each condition that docs/search.md puts on a reduction. Without the condition, its search goes wrong.
import { describe, expect, test } from 'vitest';
import { aimedBy } from '../../src/explore/aim.ts';
import { explore } from '../../src/explore/search.ts';
import { twinsIn } from '../../src/explore/twins.ts';
import { finish } from '../../src/run/work.ts';
import { does, lessonOf, modelOf } from '../support/play.js';
import { assertAgreement } from './agreement.js';

const team = (parts) => modelOf(lessonOf({ format: 2, ...parts }));
const send = (to, facts) => ({ send: { to, facts } });
const turn = (when, ...steps) => ({ when, do: steps });
const is = (file, value) => ({ equal: [{ file }, value] });
const [zero, one] = [0, 1].map((f) => does({ write: { f } }));
const job = does({ claim: 't' }, { complete: 't' });

/** Each of these lessons has the endings given, or else can both pass and fail. */
const agree = (lessons) =>
  test.each(Object.entries(lessons))(
    '%s',
    (_, { aim, endings = ['pass', 'fail'], loops = false, ...parts }) => {
      const { reduced, full } = assertAgreement(team(parts), { maxStates: 5000, ...aim });
      expect([full.complete, Object.keys(reduced.outcomes), 'loop' in reduced]).toEqual([
        true,
        endings,
        loops,
      ]);
    },
  );

describe('twins', () => {
  const pair = { a: job, b: job };
  const twinsOf = ({ aim = {}, ...parts }) => {
    const model = team({ tasks: { t: {} }, ...parts });
    return finish(twinsIn(model, aimedBy(model, aim)));
  };
  const sends = (id) => does({ id, ...send('c', { x: 1 }) });
  const helper = { group: 'g', absent: true, ...job };

  test('are found without being declared, and save states', () => {
    const model = team({ tasks: { t: {} }, members: pair });
    expect(twinsOf({ members: pair })).toEqual([['a', 'b']]);
    expect(explore(model).states).toBeLessThan(explore(model, { full: true }).states * 0.7);
  });

  test.each(
    Object.entries({
      'one knows more': { members: { ...pair, b: { knows: { x: 1 }, ...job } } },
      'somebody writes to one': { members: { ...pair, c: does(send('a')) } },
      'the goal names one': { members: pair, goal: { equal: [{ owner: 't' }, 'a'] } },
      'faults are aimed at one': { members: pair, aim: { faultOn: ['a'] } },
      'a scripted fault strikes one': {
        members: { a: sends('lost'), b: sends('kept'), c: {} },
        faults: [{ drop: 'lost' }],
      },
      'a spawn takes the first': { members: { a: helper, b: helper, c: does({ spawn: { from: 'g' } }) } },
      'their names are statuses': { members: { pending: job, completed: job } },
      'their names are also those of files': { members: pair, files: { a: 1, b: 1 } },
      'their names are the JSON of values': { members: { true: job, false: job } },
      'a name is spelt inside a text': { members: pair, files: { f: '["a"]' } },
    }),
  )('are not taken for such if %s', (_, parts) => {
    expect(twinsOf(parts)).toEqual([]);
  });

  agree({
    'are given up once a name is inside a computed key': {
      tasks: { t: {} },
      members: {
        ...pair,
        c: {
          turns: [
            turn(
              { done: 't' },
              { set: { key: [{ owner: 't' }] } },
              { write: { g: { record: { $key: 1 } } } },
            ),
          ],
        },
      },
      goal: { not: is('g', null) },
      endings: ['pass'],
    },
  });
});

describe('values that nothing reads again', () => {
  const reader = (...steps) => does({ read: { x: 'f' } }, { write: { h: 0 } }, ...steps);
  const race = { a: zero, b: one };
  const done = { claim: 't' };

  agree({
    'a fact counts until the step that reads it': {
      members: { ...race, c: reader({ write: { f: 2 } }, { write: { h: 0 } }, { write: { g: '$x' } }) },
      goal: { not: is('g', 1) },
    },
    'a fact counts if a later turn asks after it': {
      tasks: { t: {} },
      members: {
        a: does({ write: { f: 1 } }, { write: { f: 2 } }, done, { complete: 't' }),
        c: {
          turns: [
            reader().turns[0],
            turn({ all: [{ done: 't' }, { equal: ['$x', 1] }] }, { write: { g: 1 } }),
          ],
        },
      },
      goal: is('g', null),
    },
    'every fact counts in a member that hands its context on': {
      members: {
        a: does({ write: { f: 1 } }, { write: { f: 2 } }),
        c: reader({ send: { to: 'd', everything: true } }),
        d: { turns: [turn({ knows: 'x' }, { write: { g: '$x' } })] },
      },
      goal: { not: is('g', 1) },
    },
    'a file counts if only the goal reads it': { members: race, goal: is('f', 1) },
    'a file counts if only `swap` reads it': {
      tasks: { t: {}, u: {} },
      members: {
        a: does({ write: { f: 0 } }, done, { complete: 't' }),
        b: does({ write: { f: 1 } }, { claim: 'u' }, { complete: 'u' }),
        c: {
          turns: [
            turn(
              { all: [{ done: 't' }, { done: 'u' }] },
              { swap: { file: 'f', from: 1, to: 2 } },
              { write: { g: 1 } },
            ),
          ],
        },
      },
      goal: is('g', 1),
    },
    'every file counts if a computed name is read': {
      tasks: { t: {}, u: {} },
      members: {
        a: does({ write: { f: 0 } }, done, { complete: 't' }),
        b: does({ write: { f: 1 } }, { claim: 'u' }, { complete: 'u' }),
        c: {
          knows: { name: 'f' },
          turns: [
            turn({ all: [{ done: 't' }, { done: 'u' }] }, { read: { x: '$name' } }, { write: { g: '$x' } }),
          ],
        },
      },
      goal: is('g', 1),
    },
    'a check counts if no goal is set': {
      members: { a: one, c: does({ read: { x: 'f' } }, { check: { name: 'k', value: '$x', expect: 1 } }) },
      endings: ['pass'],
    },
    'the owner of a finished task counts if somebody asks for it': {
      tasks: { t: {} },
      members: { a: job, b: job },
      goal: { equal: [{ owner: 't' }, 'a'] },
    },
    'the order of mail counts in a queue': {
      tasks: { t: {} },
      members: {
        a: does(send('c', { x: 1 })),
        b: does(send('c', { y: 1 })),
        c: {
          delivery: 'one-at-a-time',
          turns: [{ do: [{ work: 'busy' }] }, turn({ received: 'x' }, { write: { g: '$y' } })],
        },
      },
      goal: is('g', 1),
      endings: ['stalled'],
    },
  });
});

describe('private steps', () => {
  agree({
    'a decision is not one': {
      params: { p: [0, 1] },
      members: { a: does({ choose: 'p' }, { write: { f: '$p' } }) },
      goal: is('f', 0),
    },
    'there are none where mail comes between steps': {
      members: {
        a: { delivery: 'between-steps', ...does({ set: { y: '$x' } }, { write: { f: ['$y', '$x'] } }) },
        b: does(send('a', { x: 1 })),
        c: { delivery: 'between-steps', ...does({ write: { g: 1 } }, { set: { y: '$x' } }) },
      },
      goal: { not: is('f', [null, 1]) },
    },
    'there are none in a member that a fault may strike': {
      members: { a: does({ set: { x: 1 } }, { set: { y: 1 } }, { write: { f: ['$x', '$y'] } }) },
      goal: { not: is('f', [null, 1]) },
      aim: { faults: 1, faultKinds: ['wipe'] },
    },
    'a late timeout is not joined to them, since it keeps the others waiting': {
      members: {
        a: { turns: [{ timeout: true, repeat: true, do: [{ set: { x: 1 } }] }] },
        b: { turns: [{ timeout: true, do: [{ write: { f: 1 } }] }] },
      },
      always: { never: is('f', null) },
      endings: ['fail'],
      loops: true,
    },
  });
});

describe('stubborn sets', () => {
  const spins = { turns: [{ repeat: true, do: [{ write: { h: 1 } }] }] };

  agree({
    'a member that spins does not put the others off for ever': {
      members: { spins, b: one },
      always: { never: is('f', null) },
      endings: ['fail'],
    },
    'a member that spins does not hide the loop that the others leave it in': {
      members: { spins, b: one },
      endings: ['endless'],
      loops: true,
    },
    'a stop outside the set can change who is alive': {
      members: {
        a: { turns: [turn({ not: { alive: 'b' } }, { write: { f: 1 } }), turn(undefined, { exit: true })] },
        b: {},
      },
      goal: is('f', null),
      aim: { faults: 1, faultKinds: ['stop'], faultOn: ['b'] },
    },
    'a spawn brings a rival back': {
      members: { a: zero, b: { absent: true, ...one }, c: does({ spawn: { from: 'b' } }) },
      goal: is('f', 1),
    },
  });
});

describe('loops', () => {
  const polls = { turns: [{ when: { not: { done: 't' } }, repeat: true, do: [{ work: 'polling' }] }] };
  const yields = { turns: [{ when: { ready: 't' }, repeat: true, do: [{ claim: 't' }, { release: 't' }] }] };
  const tasks = { t: {} };

  agree({
    'a poll that lasts only while a worker is passed over is none': {
      tasks,
      members: { polls, job },
      endings: ['pass'],
    },
    'one that keeps a worker from moving is one, though the team can leave it': {
      tasks,
      members: { yields, works: { turns: [{ ...yields.turns[0], do: job.turns[0].do }] } },
      endings: ['pass'],
      loops: true,
    },
    'twins take their turns in one': {
      tasks,
      members: { a: yields, b: yields },
      endings: ['endless'],
      loops: true,
    },
  });
});
