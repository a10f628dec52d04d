import { describe, expect, test } from 'vitest';
import { does, run, solo } from '../support/play.js';
import { english } from '../support/problems.js';

describe('tasks', () => {
  const tasks = { t: {}, next: { after: ['t'] }, later: { after: ['t'] } };
  const members = { a: {}, b: {}, lead: does({ create: ['later'] }) };

  test.each([
    ['a:claim:later', 'no-such-task'],
    ['a:claim:t b:claim:t', 'already-claimed'],
    ['a:claim:t a:claim:t', 'already-claimed'],
    ['a:claim:t a:complete:t b:claim:t', 'already-claimed'],
    ['a:claim:t b:claim:next', 'blocked'],
    ['lead lead a:claim:later', 'blocked'],
    ['a:complete:later', 'no-such-task'],
    ['a:claim:t a:complete:t b:complete:t', 'not-owner'],
    ['a:claim:t a:complete:t a:complete:t', 'wrong-state'],
  ])('`%s` is refused as %s and leaves the board alone', (schedule, code) => {
    const { codes, frames } = run({ tasks, members }, schedule);
    expect(codes).toEqual([code]);
    expect(frames.at(-1).state.board).toEqual(frames.at(-2).state.board);
  });

  test('completing releases the dependents and tells nobody', () => {
    const result = run({ tasks, members }, 'a:claim:t a:complete:t b:claim:next');
    expect(result.tasks).toEqual({
      t: { status: 'completed', owner: 'a' },
      next: { status: 'in_progress', owner: 'b' },
    });
    expect(result.members.b).toEqual({ knows: {}, mailbox: 0 });
    expect(result.events('unblocked').map(({ task }) => task)).toEqual(['next']);
  });

  test('`create` posts all of its tasks or none', () => {
    const result = solo([{ create: ['t'] }, { create: ['u', 't'] }], { tasks: { t: {}, u: {} } });
    expect(result.codes).toEqual(['task-exists']);
    expect(result.tasks).toEqual({ t: { status: 'pending', owner: null } });
  });

  test('a brief is fixed at creation, and enters with the claim', () => {
    const lesson = {
      tasks: { t: { brief: { x: '$x' } } },
      members: { lead: does({ set: { x: 1 } }, { create: ['t'] }, { set: { x: 2 } }), a: {} },
    };
    expect(run(lesson).members.a.knows).toEqual({});
    expect(run(lesson, 'lead lead lead lead a:claim:t').members.a.knows).toEqual({ x: 1 });
  });

  test('a batch waits for all of the one before', () => {
    const lesson = { tasks: { t: { batch: 1 }, u: { batch: 1 }, v: { batch: 3 } }, members: { a: {} } };
    const first = 'a:claim:t a:claim:u a:complete:t';
    expect(run(lesson, `${first} a:claim:v`).codes).toEqual(['blocked']);
    expect(run(lesson, `${first} a:complete:u a:claim:v`).codes).toEqual([]);
  });
});

describe('contexts and files', () => {
  test('a message is a snapshot, for one addressee', () => {
    const a = does({ set: { x: 1 } }, { send: { to: 'b', facts: { x: '$x' } } }, { set: { x: 2 } });
    const { members } = run({ members: { a, b: {}, c: {} } }, 'a a a a b');
    expect([members.b.knows, members.c]).toEqual([{ x: 1 }, { knows: {}, mailbox: 0 }]);
  });

  test('`everything` sends the whole context, under the named facts', () => {
    const a = does({ set: { x: 1, y: 1 } }, { send: { to: 'b', everything: true, facts: { y: 2 } } });
    expect(run({ members: { a, b: {} } }).members.b.knows).toEqual({ x: 1, y: 2 });
  });

  test('`read` copies, `write` replaces, and a missing file is null', () => {
    const { members, files } = solo([{ read: { x: 'f', y: 'none' } }, { write: { f: 2 } }], {
      files: { f: 1 },
    });
    expect([members.a.knows, files]).toEqual([{ x: 1, y: null }, { f: 2 }]);
  });

  test('all values of a step are computed first', () => {
    expect(solo([{ set: { x: 1, y: 2 } }, { set: { x: '$y', y: '$x' } }]).members.a.knows).toEqual({
      x: 2,
      y: 1,
    });
  });

  test('`forget` drops facts, known or not', () => {
    expect(solo([{ set: { x: 1, y: 2 } }, { forget: ['x', 'z'] }]).members.a.knows).toEqual({ y: 2 });
  });

  test.each(['page', '__proto__'])('the latest check named %s counts', (name) => {
    const check = (value) => ({ check: { name, value, expect: [1] } });
    const goal = { passed: name };
    expect(solo([check([2]), check([1])], { goal }).outcome).toBe('pass');
    const { checks, outcome } = solo([check([1]), check([2])], { goal });
    expect([Object.values(checks), outcome]).toEqual([[{ value: [2], passed: false }], 'fail']);
  });

  test('a restart keeps the starting facts and the notebook; a wipe, only the notebook', () => {
    const a = {
      knows: { role: 1 },
      ...does({ set: { x: 1 } }, { remember: { tip: '$x' } }, { restart: true }),
    };
    expect(run({ members: { a } }).members.a.knows).toEqual({ role: 1, tip: 1 });
    expect(run({ members: { a } }, 'a a a a:wipe').members.a.knows).toEqual({ tip: 1 });
  });

  test('a value cannot grow without bound', () => {
    const turns = [{ repeat: true, do: [{ set: { x: ['$x', '$x'] } }] }];
    expect(run({ limit: 40, members: { a: { turns } } }).codes).toContain('too-large');
  });
});

describe('permissions', () => {
  const may = { read: ['ok'], write: ['ok'], message: ['a'], use: ['ok'] };
  const attempt = (step) => run({ members: { a: { may, ...does(step) }, b: {} } });

  test.each([
    [{ read: { x: 'ok', y: 'f' } }, 'cannot-read'],
    [{ write: { ok: 1, f: 1 } }, 'cannot-write'],
    [{ send: { to: 'b' } }, 'cannot-message'],
    [{ write: { f: 1 }, using: 'shell' }, 'no-tool'],
  ])('%j is refused as %s, whole', (step, code) => {
    const { codes, files, members, events } = attempt(step);
    expect([codes, files, members.a.knows, events('sent')]).toEqual([[code], {}, {}, []]);
  });

  test('what is listed is allowed', () => {
    expect(attempt({ write: { ok: 1 }, using: 'ok' }).files).toEqual({ ok: 1 });
  });
});

describe('`choose`', () => {
  const params = { when: ['now', '9:30'] };
  const lesson = (...steps) => ({ params, members: { a: does({ choose: 'when' }, ...steps) } });

  test('notes the param’s option, or the one that the entry names', () => {
    expect(run(lesson()).members.a.knows).toEqual({ when: 'now' });
    expect(run(lesson(), 'a a:choose:9:30').members.a.knows).toEqual({ when: '9:30' });
    expect(english(() => run(lesson(), 'a a:choose:never'))).toThrow('no option `never`');
  });

  test('leaves the param itself as it was', () => {
    const model = lesson({ write: { f: '$when' }, if: { equal: [{ param: 'when' }, 'now'] } });
    expect(run(model, 'a a:choose:9:30 a').files).toEqual({ f: '9:30' });
  });
});

test('a learner’s action, even a refused one, keeps the member’s place in its turn', () => {
  const members = { a: does({ write: { last: '$x' } }), b: {} };
  const result = run(
    { tasks: { t: {} }, files: { f: 1 }, members },
    'a a:read:f:x a:write:g:x a:send:b:x a:complete:t a b',
  );
  expect(result.codes).toEqual(['not-owner']);
  expect(result.files).toEqual({ f: 1, g: 1, last: 1 });
  expect(result.members.b.knows).toEqual({ x: 1 });
});
