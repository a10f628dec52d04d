// The steps that format 2 adds.
import { describe, expect, test } from 'vitest';
import { possibleFaults } from '../../src/model/entries.ts';
import { locksHeldBy, lockWaits } from '../../src/model/locks.ts';
import { movers } from '../../src/model/turns.ts';
import { does, run2, solo2 } from '../support/play.js';
import { english } from '../support/problems.js';

const moversOf = ({ model, state }) => movers(model, state);

describe('release', () => {
  const members = { a: {}, b: {}, c: {} };
  const after = (t, schedule) => run2({ tasks: { t }, members }, schedule);

  test('lets anybody take a task from an owner, who is not told', () => {
    const played = after({}, 'a:claim:t b:release:t a:complete:t');
    expect([played.tasks.t, played.members.a.mailbox, played.codes]).toEqual([
      { status: 'pending', owner: null },
      0,
      ['not-owner'],
    ]);
    expect(played.events('released')).toEqual([{ type: 'released', member: 'b', task: 't', owner: 'a' }]);
  });

  test('leaves the failures and the receipt of a returned task, and the next claim delivers the brief', () => {
    const task = { brief: { x: 1 }, verify: { retries: 1 } };
    const released = 'a:claim:t a:complete:t b:verdict:t:fail b:release:t';
    expect(after(task, released).state.board.tasks.t).toMatchObject({
      status: 'pending',
      owner: null,
      failures: 1,
      receipt: { from: 'a' },
    });
    expect(after(task, `${released} c:claim:t`).members.c.knows).toEqual({ x: 1 });
  });

  test('makes a task under an approval gate approved, which its old owner may then hand in like anybody', () => {
    const task = { approval: { by: 'b', preapproved: true }, verify: { retries: 1 } };
    for (const middle of ['', 'a:complete:t b:verdict:t:fail'])
      expect(after(task, `a:claim:t ${middle} b:release:t`).tasks.t).toEqual({
        status: 'approved',
        owner: null,
      });
    expect(after(task, 'a:claim:t b:release:t a:complete:t').tasks.t.status).toBe('reported');
  });

  test('is refused for a task that is not there, or not in hand', () => {
    expect(solo2([{ release: 't' }, { create: ['t'] }], { tasks: { t: {} } }).codes).toEqual([
      'no-such-task',
    ]);
    expect(after({}, 'a:release:t a:claim:t a:complete:t a:release:t').codes).toEqual([
      'wrong-state',
      'wrong-state',
    ]);
  });
});

describe('swap and add', () => {
  const swap = (from, to = 'new') => ({ swap: { file: 'f', from, to } });
  const barred = (step) => run2({ members: { a: { may: { write: [] }, ...does(step) } } }).codes;

  test('swap replaces only a file that deeply equals `from`, and an unwritten one is null', () => {
    const played = solo2([
      swap(null, { record: { a: 1, b: 2 } }),
      swap({ record: { b: 2, a: 1 } }),
      swap('old', 'lost'),
      { set: { x: 1 } },
    ]);
    expect([played.files, played.codes, played.members.a.knows]).toEqual([{ f: 'new' }, ['changed'], {}]);
  });

  test('swap is refused first for the right to write, and can be too large', () => {
    expect(barred(swap('other'))).toEqual(['cannot-write']);
    expect(solo2([{ set: { big: 'x'.repeat(60_000) } }, swap(null, ['$big', '$big'])]).codes).toEqual([
      'too-large',
    ]);
  });

  test('add changes several files in one move, and counts what is not a number as 0', () => {
    const played = solo2([{ add: { f: 2, g: -1, h: 'x', i: 1 } }], { files: { f: 1, g: 'text', h: 5 } });
    expect([played.files, played.schedule.length]).toEqual([{ f: 3, g: -1, h: 5, i: 1 }, 2]);
    expect(barred({ add: { f: 1 } })).toEqual(['cannot-write']);
  });

  test('add adds both amounts where two names come to one file', () => {
    expect(solo2([{ set: { x: 'f' } }, { add: { $x: 1, f: 2 } }]).files).toEqual({ f: 3 });
  });
});

describe('a lock', () => {
  const guarded = does({ lock: 'l' }, { unlock: 'l' });
  const pair = (schedule, b = {}, parts = {}) =>
    run2({ ...parts, members: { a: guarded, b: { ...guarded, ...b } } }, schedule);

  test('keeps another member from moving until it is freed', () => {
    const held = pair('a a b');
    expect([moversOf(held), lockWaits(held.model, held.state), locksHeldBy(held.state, 'a')]).toEqual([
      ['a'],
      [{ member: 'b', lock: 'l', holder: 'a' }],
      ['l'],
    ]);
    expect(moversOf(pair('a a b a'))).toEqual(['b']);
    for (const entry of ['b', 'b:lock:l'])
      expect(english(() => pair(`a a b ${entry}`))).toThrow(
        '`b` cannot take the lock `l` while `a` holds it',
      );
  });

  test('can be taken again by its holder, and one unlock frees it', () => {
    const played = solo2([{ lock: 'l' }, { lock: 'l' }, { unlock: 'l' }, { unlock: 'l' }]);
    expect([played.state.locks, played.codes]).toEqual([{}, ['not-holder']]);
  });

  test('guards nothing by itself, and only its holder frees it', () => {
    const played = pair('a a b:write:l:x b:unlock:l', { knows: { x: 1 } });
    expect([played.files, played.codes, played.state.locks]).toEqual([{ l: 1 }, ['not-holder'], { l: 'a' }]);
  });

  test.each(['a:exit', 'a:stop'])('stays held after %s, and whoever waits is stalled', (end) => {
    expect(pair(`a a ${end} b`).outcome).toBe('stalled');
  });

  test('stalls nobody who is dead', () => {
    expect(pair('a a a:exit b b:stop').outcome).toBe('pass');
  });

  test('lets a waiting member take in mail between steps, and only then', () => {
    const waiting = (delivery) =>
      run2({ members: { a: { knows: { x: 1 } }, b: { delivery, ...guarded } } }, 'a:lock:l b a:send:b:x');
    expect([moversOf(waiting('between-steps')), moversOf(waiting('turn-boundary'))]).toEqual([['b'], []]);
  });

  test('is not waited for by a member that lacks the tool', () => {
    expect(pair('a a b b', { may: { use: [] }, ...does({ lock: 'l', using: 'git' }) }).codes).toEqual([
      'no-tool',
    ]);
  });
});

describe('exit', () => {
  const parts = {
    tasks: { t: {} },
    members: {
      a: {
        knows: { x: 1 },
        turns: [{ repeat: true, do: [{ claim: 't' }, { exit: true }, { set: { x: 2 } }] }],
      },
      b: { knows: { y: 1 } },
    },
  };

  test('ends the turn; the member keeps its facts and tasks, and mail queues unread', () => {
    const played = run2(parts, 'a a a b:send:a:y');
    expect([played.members.a, played.tasks.t.owner, played.state.members.a.position, played.outcome]).toEqual(
      [{ knows: { x: 1 }, mailbox: 1 }, 'a', null, 'stalled'],
    );
  });

  test('as an action ends a turn too, and nothing can follow', () => {
    expect(run2(parts, 'a a:exit').events('turn-ended')).toHaveLength(1);
    for (const entry of ['a:claim:t', 'a:stop'])
      expect(english(() => run2(parts, `a:exit ${entry}`))).toThrow('has exited');
  });

  test('leaves nothing for `stop` or `wipe` to be aimed at', () => {
    const { model, state } = run2(parts, 'a:exit');
    expect(possibleFaults(model, state)).toEqual(['b:wipe', 'b:stop']);
  });

  test('does not make the floor skip a seat', () => {
    const played = run2({ floor: ['a', 'b'], members: { a: does({ speak: {} }), b: {} } }, 'b:exit a a');
    expect(played.state.board.speaker).toBe('b');
  });
});

describe('spawn', () => {
  const spawn = { spawn: { from: 'crew', as: 'new', facts: { z: 'given' } } };
  const helper = { group: 'crew', absent: true, knows: { x: 'own', y: 'own', z: 'own' } };

  test('starts the first member that is not alive, whose context was empty until then', () => {
    const after = (schedule) =>
      run2({ members: { a: does(spawn, spawn, spawn), b: helper, c: helper } }, schedule);
    expect(after('a a').members).toMatchObject({
      a: { knows: { new: 'b' } },
      b: { knows: { x: 'own', z: 'given' } },
    });
    expect(after('a a').members.c.knows).toEqual({});
    expect([after('a a a a').members.a.knows, after('a a a a').codes]).toEqual([{ new: 'c' }, ['none-left']]);
    expect(english(() => after('b:exit'))).toThrow('absent until it is spawned');
  });

  test('restarts a stopped member with its notebook, tasks and locks, and with no mail or spent turn', () => {
    const steps = [
      { remember: { y: 'noted', z: 'noted' } },
      { set: { w: 1 } },
      { claim: 't' },
      { lock: 'l' },
      { work: 'more' },
    ];
    const members = {
      a: { knows: { m: 1 }, ...does(spawn) },
      b: { ...helper, absent: false, ...does(...steps) },
    };
    const played = run2({ tasks: { t: {} }, members }, 'b b b b b b:stop a:send:b:m a a');
    expect(played.members.b).toEqual({ knows: { x: 'own', y: 'noted', z: 'given' }, mailbox: 0 });
    expect(played.state.members.b).toMatchObject({ position: null, spent: [false], life: 'alive' });
    expect([played.tasks.t.owner, played.state.locks]).toEqual(['b', { l: 'b' }]);
  });

  test('takes one member too, and needs neither `as` nor `facts`', () => {
    const played = run2({
      members: { a: does({ spawn: { from: 'c' } }, { spawn: { from: 'a' } }), b: helper, c: helper },
    });
    expect([
      played.members.a.knows,
      played.state.members.c.life,
      played.state.members.b.life,
      played.codes,
    ]).toEqual([{}, 'alive', 'absent', ['none-left']]);
  });
});
