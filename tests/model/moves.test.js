import { describe, expect, test } from 'vitest';
import { does, run, solo } from '../support/play.js';
import { english } from '../support/problems.js';

const tell = (facts) => ({ send: { to: 'b', facts } });
const note = (fact) => ({ set: { [fact]: true } });

describe('the turn boundary', () => {
  test('is a move of its own, and starts the first turn whose `when` holds', () => {
    const turns = [
      { when: { knows: 'x' }, do: [note('first')] },
      { do: [note('second')] },
      { do: [note('third')] },
    ];
    expect(run({ members: { a: { turns } } }, 'a').members.a.knows).toEqual({});
    expect(run({ members: { a: { turns } } }, 'a a').members.a.knows).toEqual({ second: true });
  });

  test('takes in all mail, oldest first, even if no turn starts', () => {
    const members = { a: does(tell({ x: 1, y: 1 }), tell({ x: 2 })), b: {} };
    expect(run({ members }, 'a a a').members.b).toEqual({ knows: {}, mailbox: 2 });
    const after = run({ members }, 'a a a b');
    expect(after.members.b).toEqual({ knows: { x: 2, y: 1 }, mailbox: 0 });
    expect(after.state.members.b.context.x.source).toEqual({ kind: 'mail', from: 'a', made: 3, at: 4 });
    expect(after.outcome).toBe('pass');
  });

  test('offers a turn once, unless it repeats', () => {
    const count = { when: { not: { equal: ['$n', 3] } }, do: [{ set: { n: { sum: ['$n', 1] } } }] };
    const counted = (repeat) => run({ members: { a: { turns: [{ ...count, repeat }] } } }).members.a.knows.n;
    expect([counted(false), counted(true)]).toEqual([1, 3]);
  });
});

describe('mail that arrives during a turn', () => {
  const members = {
    a: does(tell({ x: 'new' })),
    b: {
      knows: { x: 'old' },
      turns: [{ do: [{ write: { f: '$x' } }] }, { when: { received: 'x' }, do: [{ write: { woke: true } }] }],
    },
  };

  test('waits for the boundary, which sets `received`', () => {
    expect(run({ members }, 'b a a b b b').files).toEqual({ f: 'old', woke: true });
  });

  test('costs a move under between-steps, and never sets `received`', () => {
    const lesson = { members, delivery: 'between-steps' };
    expect(run(lesson, 'b a a b').files).toEqual({});
    const { files, outcome } = run(lesson, 'b a a b b');
    expect([files, outcome]).toEqual([{ f: 'new' }, 'pass']);
  });

  test('can make the coming step be passed over', () => {
    const b = does({ write: { f: 1 }, if: { not: { knows: 'x' } } });
    const { files, outcome } = run({ members: { ...members, b }, delivery: 'between-steps' }, 'b a a b');
    expect([files, outcome]).toEqual([{}, 'pass']);
  });

  test('`received` does not outlast its boundary', () => {
    const { files, outcome } = run({ members }, 'a a b b');
    expect([files, outcome]).toEqual([{ f: 'new' }, 'pass']);
  });
});

describe('a turn', () => {
  test('passes over false steps at no cost, by the context that the last move left', () => {
    const { members, schedule } = solo([
      { ...note('early'), if: { knows: 'x' } },
      note('x'),
      { ...note('late'), if: { knows: 'x' } },
      { ...note('never'), if: { knows: 'early' } },
    ]);
    expect(members.a.knows).toEqual({ x: true, late: true });
    expect(schedule).toHaveLength(3);
  });

  test('ends at a refusal', () => {
    const { refusals, members, tasks } = solo([{ complete: 't' }, note('x')], { tasks: { t: {} } });
    expect(refusals).toEqual([{ member: 'a', code: 'not-owner' }]);
    expect(members.a.knows).toEqual({});
    expect(tasks.t).toEqual({ status: 'pending', owner: null });
  });
});

test.each([
  ['a a a', 'move 3 (`a`): `a` cannot move here'],
  ['a z', 'move 2 (`z`): no member `z`'],
  ['a:dance', 'no action `dance`'],
  ['a:claim', 'write it as MEMBER:claim:TASK'],
  ['a:claim:t', 'no task `t`'],
  ['a:send:a:y', '`a` does not know `y`'],
  ['a:read:f:__proto__', 'is reserved'],
  ['a:drop', 'a message must be waiting'],
  ['a:choose:x', 'no decision to make'],
  ['a:stop a:stop', 'has already stopped'],
  ['a:stop a:read:f:x', 'has stopped and cannot act'],
])('the schedule `%s` is an error', (schedule, message) => {
  expect(english(() => run({ members: { a: does(note('x')) } }, schedule))).toThrow(message);
});

describe('outcomes', () => {
  const tasks = { t: {} };
  const finish = [{ claim: 't' }, { complete: 't' }];

  test('at rest, an unfinished task stalls the run, and otherwise the goal decides', () => {
    expect(solo([{ claim: 't' }], { tasks }).outcome).toBe('stalled');
    expect(solo(finish, { tasks }).outcome).toBe('pass');
    expect(solo(finish, { tasks, goal: { equal: [1, 2] } }).outcome).toBe('fail');
  });

  test('a task that was never created is unfinished', () => {
    const result = solo([{ create: ['t'], if: { knows: 'x' } }], { tasks });
    expect([result.tasks, result.outcome]).toEqual([{}, 'stalled']);
  });

  test('a run that the limit stops is running, and says why', () => {
    const { outcome, reason } = run({ limit: 5, members: { a: { turns: [{ repeat: true, do: [] }] } } });
    expect([outcome, reason]).toEqual(['running', 'stopped at the limit of 5 moves']);
  });
});
