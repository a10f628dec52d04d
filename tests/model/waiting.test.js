// Timeouts, queues, rules and optional tasks: when a member can move, and when a run is over.
import { describe, expect, test } from 'vitest';
import { possibleFaults } from '../../src/model/entries.ts';
import { movers } from '../../src/model/turns.ts';
import { play } from '../../src/run/run.ts';
import { does, lessonOf, run2, solo2 } from '../support/play.js';
import { english } from '../support/problems.js';

const moversOf = ({ model, state }) => movers(model, state);
const impatient = { turns: [{ timeout: true, do: [{ work: 'giving up' }] }] };

describe('a timeout', () => {
  const members = { a: impatient, b: { knows: { x: 1 }, ...does({ work: 'slowly' }) }, c: impatient };

  test('is late by default: it starts only when no member has any other move', () => {
    expect(['', 'b', 'b b', 'b b a'].map((schedule) => moversOf(run2({ members }, schedule)))).toEqual([
      ['b'],
      ['b'],
      ['a', 'c'],
      ['a'],
    ]);
    expect(run2({ members }, 'b b a').events('timed-out')).toEqual([
      { type: 'timed-out', member: 'a', turn: 0 },
    ]);
  });

  test('waits for mail to be taken in, even its own member’s', () => {
    expect(moversOf(run2({ members }, 'b b b:send:c:x'))).toEqual(['c']);
    expect(run2({ members }, 'b b b:send:c:x c').events('timed-out')).toEqual([]);
  });

  test('gives way to a usual turn that is listed after it', () => {
    const played = run2({ members: { a: { turns: [...impatient.turns, { do: [] }] } } });
    expect(played.events('boundary').map(({ turn }) => turn)).toEqual([1, 0]);
  });

  test('does not wait for the dead, nor for those who wait for a lock', () => {
    expect(moversOf(run2({ members }, 'b b:stop'))).toEqual(['a', 'c']);
    expect(moversOf(run2({ members: { a: impatient, b: does({ lock: 'l' }) } }, 'a:lock:l b'))).toEqual([
      'a',
    ]);
  });

  test('that is early starts like any turn, whatever the steps take', () => {
    expect(moversOf(run2({ members, timeouts: 'early' }, 'b'))).toEqual(['a', 'b', 'c']);
    expect(moversOf(run2({ members, params: { t: ['early'] }, timeouts: { param: 't' } }, ''))).toEqual([
      'a',
      'b',
      'c',
    ]);
  });
});

describe('one message at a time', () => {
  const sender = does(...[1, 2].map((x) => ({ id: `send${x}`, send: { to: 'b', facts: { x } } })));
  const reader = { turns: [{ when: { received: 'x' }, repeat: true, do: [{ add: { seen: '$x' } }] }] };
  const parts = { delivery: 'one-at-a-time', members: { a: sender, b: reader } };

  test('takes in the oldest, and then looks for a turn', () => {
    expect(run2(parts, 'a a a b').members.b).toEqual({ knows: { x: 1 }, mailbox: 1 });
    expect(run2(parts, 'a a a b b b b').files).toEqual({ seen: 3 });
  });

  test('can be one member’s own way, or the way of all but one', () => {
    const waiting = (delivery, own) =>
      run2({ delivery, members: { a: sender, b: { ...reader, delivery: own } } }, 'a a a b').members.b
        .mailbox;
    expect([waiting('turn-boundary', 'one-at-a-time'), waiting('one-at-a-time', 'turn-boundary')]).toEqual([
      1, 0,
    ]);
  });

  test('puts a repeat at the back, and an ignored one uses up the boundary', () => {
    const repeated = (schedule) => run2({ ...parts, faults: [{ on: 'send1', duplicate: 1 }] }, schedule);
    expect(repeated('a a a b').state.members.b.mailbox.map(({ facts }) => facts.x)).toEqual([2, 1]);
    const { events } = repeated('a a a b b b b b').frames.at(-1);
    expect(events).toMatchObject([{ type: 'boundary', turn: null }, { type: 'ignored' }]);
  });
});

describe('values and conditions', () => {
  test('`owner` is a member or null, in a step, a brief, the goal and the truth', () => {
    const steps = [
      { set: { before: { owner: 't' } } },
      { claim: 't' },
      { create: ['u'] },
      { claim: 'u' },
      { complete: 't' },
      { complete: 'u' },
    ];
    const played = solo2(steps, {
      tasks: { t: {}, u: { brief: { boss: { owner: 't' } } } },
      truth: { boss: { owner: 't' } },
      goal: { equal: [{ owner: 't' }, 'a'] },
    });
    expect([played.members.a.knows, played.outcome]).toEqual([{ before: null, boss: 'a' }, 'pass']);
  });

  test.each([
    [2, 1, true, false],
    [1, 1, true, true],
    ['9', 1, false, true],
    [null, -1, true, false],
  ])('%j and %j: at least is %s, and at most is %s', (a, b, least, most) => {
    const { files } = solo2([
      { if: { atLeast: [a, b] }, write: { least: true } },
      { if: { atMost: [a, b] }, write: { most: true } },
    ]);
    expect([files.least ?? false, files.most ?? false]).toEqual([least, most]);
  });
});

describe('a rule', () => {
  const below = (most) => ({ atMost: [{ file: 'f' }, most] });
  const parts = {
    tasks: { t: {} },
    members: { a: does({ add: { f: 2 } }, { add: { f: -2 } }), b: { knows: { x: 9 } } },
    always: { one: below(1), five: below(5), none: below(0), staffed: { alive: 'b' } },
  };

  test('ends the run as soon as it is broken, with every broken rule in declared order', () => {
    const played = run2(parts);
    expect([played.outcome, played.broken, played.schedule]).toEqual(['fail', ['one', 'none'], ['a', 'a']]);
    expect(played.frames.at(-1).events.at(-1)).toEqual({
      type: 'broke',
      member: 'a',
      rules: ['one', 'none'],
    });
  });

  test('then lets nobody move or act, and no fault strike', () => {
    for (const entry of ['a', 'b:claim:t', 'b:stop'])
      expect(english(() => run2(parts, `a a ${entry}`))).toThrow('the rule `one` is broken');
    const { model, state } = run2(parts);
    expect(possibleFaults(model, state)).toEqual([]);
  });

  test('is tested at the start, and after an action or a fault', () => {
    expect(run2({ ...parts, files: { f: 1 } })).toMatchObject({
      outcome: 'fail',
      broken: ['none'],
      schedule: [],
    });
    expect(['', 'b:write:f:x', 'b:stop'].map((schedule) => run2(parts, schedule).broken)).toEqual([
      [],
      ['one', 'five', 'none'],
      ['staffed'],
    ]);
  });

  test('is added to by a variant, which replaces `timeouts`; a scenario’s own model inherits neither', () => {
    const lesson = lessonOf({
      format: 2,
      ...parts,
      timeouts: 'early',
      params: { p: [1, 2] },
      variants: [{ only: { p: 2 }, timeouts: 'late', always: { one: below(7), more: below(8) } }],
      scenarios: { usual: {}, own: { model: { members: {} } } },
    });
    const [varied, own] = [{ set: { p: 2 } }, { scenario: 'own' }].map(
      (choice) => play(lesson, choice).model,
    );
    expect([varied.timeouts, varied.always]).toEqual([
      'late',
      { ...parts.always, one: below(7), more: below(8) },
    ]);
    expect([own.timeouts, own.always]).toEqual(['late', {}]);
  });
});

describe('an optional task', () => {
  test('may be left unfinished', () => {
    expect(solo2([{ claim: 't' }], { tasks: { t: { optional: true } } }).outcome).toBe('pass');
  });

  test.each([{ after: ['t'] }, { batch: 2 }])('still blocks a task with %j', (u) => {
    const played = solo2([{ claim: 'u' }], { tasks: { t: { optional: true, batch: 1 }, u } });
    expect([played.codes, played.outcome]).toEqual([['blocked'], 'stalled']);
  });
});
