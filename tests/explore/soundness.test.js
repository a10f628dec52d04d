// One lesson for each condition that docs/search.md puts on a reduction. Without the condition, its search goes wrong.
import { describe, expect, test } from 'vitest';
import { aimedBy } from '../../src/explore/aim.ts';
import { explore } from '../../src/explore/search.ts';
import { keepsTwins, twinsIn } from '../../src/explore/twins.ts';
import { VALUE_LIMITS } from '../../src/model/rules/guards.ts';
import { finish } from '../../src/run/work.ts';
import { does, lessonOf, modelOf } from '../support/play.js';
import { assertAgreement } from './agreement.js';

const team = (parts) => modelOf(lessonOf({ format: 2, ...parts }));
const send = (to, facts) => ({ send: { to, facts } });
const turn = (when, ...steps) => ({ when, do: steps });
const is = (file, value) => ({ equal: [{ file }, value] });
const [zero, one] = [0, 1].map((f) => does({ write: { f } }));
const given = (option, step) => ({ ...step, if: { equal: ['$p', option] } });
/** Takes one of two ways, and then forgets which. */
const either = (first, second) => [{ choose: 'p' }, given(0, first), given(1, second), { forget: ['p'] }];
const params = { p: [0, 1] };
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
        faults: [{ on: 'lost', drop: true }],
      },
      'a spawn takes the first': { members: { a: helper, b: helper, c: does({ spawn: { from: 'g' } }) } },
      'their names are statuses': { members: { pending: job, completed: job } },
      'their names are also those of files': { members: pair, files: { a: 1, b: 1 } },
      'one has the name of a fact': { members: { ...pair, c: does({ write: { f: '$a' } }) } },
      'their names are the JSON of values': { members: { true: job, false: job } },
      'a name is spelt inside a text': { members: pair, files: { f: '["a"]' } },
    }),
  )('are not taken for such if %s', (_, parts) => {
    expect(twinsOf(parts)).toEqual([]);
  });

  test('are given up near the largest value, if a longer name could take it over the limit', () => {
    const keeps = (other) =>
      keepsTwins(team({ tasks: { t: {} }, members: { a: job, [other]: job } }), [['a', other]]);
    const large = JSON.stringify('x'.repeat(VALUE_LIMITS.size / 2));
    expect([keeps('b')(large), keeps('longer')(large), keeps('longer')('1')]).toEqual([true, false, true]);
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
  const writesEither = either({ write: { f: 0 } }, { write: { f: 1 } });
  const check = (value) => ({ check: { name: 'k', value, expect: 0 } });

  agree({
    'a fact counts until the step that reads it': {
      members: { ...race, c: reader({ write: { f: 2 } }, { write: { h: 0 } }, { write: { g: '$x' } }) },
      goal: { not: is('g', 1) },
    },
    'a fact counts if a later turn asks after it': {
      tasks: { t: {} },
      members: {
        a: does({ write: { f: 1 } }, { write: { f: 2 } }, ...job.turns[0].do),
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
      params,
      members: { a: does(...writesEither, { swap: { file: 'f', from: 1, to: 2 } }, { write: { g: 1 } }) },
      goal: is('g', 1),
    },
    'every file counts if a computed name is read': {
      params,
      members: {
        a: {
          knows: { name: 'f' },
          ...does(...writesEither, { read: { x: '$name' } }, { write: { g: '$x' } }),
        },
      },
      goal: is('g', 1),
    },
    'a check counts if no goal is set': {
      params,
      members: { a: does(...either(check(0), check(1))) },
      endings: ['pass'],
    },
    'the owner of a finished task counts if somebody asks for it': {
      tasks: { t: {} },
      members: { a: job, b: job },
      goal: { equal: [{ owner: 't' }, 'a'] },
    },
    'a check counts if the goal asks for it': {
      params,
      members: { a: does(...either(check(0), check(1))) },
      goal: { passed: 'k' },
    },
    'a fact counts if only a rare run reads it': {
      params: { ...params, q: Array.from({ length: 100 }, (_, option) => option) },
      members: {
        a: {
          turns: [
            {
              do: [...either({ set: { x: 0 } }, { set: { x: 1 } }), { write: { h: 0 } }, send('b', { y: 1 })],
            },
            turn({ knows: 'go' }, { write: { g: '$x' } }),
          ],
        },
        b: {
          turns: [
            turn({ knows: 'y' }, { choose: 'q' }, { ...send('a', { go: 1 }), if: { equal: ['$q', 99] } }),
          ],
        },
      },
      goal: { not: is('g', 1) },
    },
    'that a context holds something counts, while it may be wiped': {
      params,
      members: {
        a: does(
          { remember: { x: 1 } },
          ...either({ work: 'nothing' }, { set: { junk: 1 } }),
          { forget: ['x'] },
          { write: { h: 0 } },
          { write: { f: '$x' } },
        ),
      },
      goal: is('f', null),
      aim: { faults: 1, faultKinds: ['wipe'] },
    },
  });
});

describe('mail that is compared by its effect', () => {
  const gotX = (value) => turn({ received: 'x' }, { write: { f: value } });

  agree({
    'keeps its echoes': {
      params,
      oncePerId: false,
      members: {
        a: does(...either(send('b', { x: 1 }), { id: 'twice', ...send('b', { x: 1 }) })),
        b: { turns: [gotX(1), gotX(2)] },
      },
      faults: [{ on: 'twice', duplicate: 1 }],
      goal: is('f', 1),
    },
    'keeps what has just come apart from what was known': {
      params,
      members: {
        a: does(...either(send('b', { y: 1 }), send('b', { x: 1, y: 1 }))),
        b: {
          knows: { x: 1 },
          turns: [turn({ all: [{ knows: 'x' }, { received: 'x' }] }, { write: { f: 1 } })],
        },
      },
      goal: is('f', null),
    },
    'is kept apart from the context in the middle of a turn': {
      params,
      members: {
        b: does(
          send('b', { x: 2 }),
          ...either({ set: { x: 0 } }, { set: { x: 1 } }),
          { write: { h: 0 } },
          { write: { f: '$x' } },
        ),
      },
      goal: is('f', 0),
    },
    'is kept apart from the context while a wipe may come': {
      params,
      members: {
        b: {
          turns: [
            {
              do: [
                ...either(send('b', { x: 1 }), send('b', { z: 1 })),
                { set: { x: 1 } },
                send('b', { z: 1 }),
              ],
            },
            turn({ knows: 'z' }, { write: { f: '$x' } }),
          ],
        },
      },
      goal: is('f', 1),
      aim: { faults: 1, faultKinds: ['wipe'] },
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
        a: {
          delivery: 'between-steps',
          turns: [turn({ not: { knows: 'x' } }, { set: { y: '$x' } }, { write: { f: '$y' } })],
        },
        b: does(send('a', { x: 1 })),
      },
      goal: is('f', null),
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
  // The team fails only if a fault lets the rival write between the two steps of `claimsFirst`.
  const claimsFirst = does({ claim: 't' }, { write: { f: 0 } });
  const claimed = { status: ['t', 'in_progress'] };
  const rivals = { write: { f: 1, g: 1 } };
  const lateRival = { tasks: { t: { optional: true } }, goal: { not: { all: [is('f', 0), is('g', 1)] } } };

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
      ...lateRival,
      members: {
        a: claimsFirst,
        b: { turns: [turn({ all: [{ knows: 'y' }, { not: { alive: 'c' } }] }, rivals)] },
        c: { turns: [turn(claimed, send('b', { y: 1 }))] },
      },
      aim: { faults: 1, faultKinds: ['stop'], faultOn: ['c'] },
    },
    'a wipe outside the set can unlock a rival': {
      ...lateRival,
      members: {
        a: claimsFirst,
        b: {
          turns: [
            turn(claimed, { set: { x: 1 } }),
            turn({ all: [claimed, { not: { knows: 'x' } }] }, rivals),
          ],
        },
      },
      aim: { faults: 1, faultKinds: ['wipe'], faultOn: ['b'] },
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
  const holds = { turns: [{ repeat: true, do: [{ lock: 'l' }, { write: { f: 1 } }, { unlock: 'l' }] }] };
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
    'one that is first met among private steps is told once': {
      members: {
        a: { turns: [{ repeat: true, do: [{ read: { x: 'f' } }, { set: { x: 1 } }, { set: { y: 1 } }] }] },
      },
      endings: ['endless'],
      loops: true,
    },
    'each twin moves in one under its own name': {
      members: { a: holds, b: holds, c: holds },
      endings: ['endless'],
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
