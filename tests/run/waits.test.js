import { describe, expect, test } from 'vitest';
import { lostClaimsIn } from '../../src/run/lost-claims.ts';
import { waitsIn } from '../../src/run/waits.ts';
import { does, run2 } from '../support/play.js';

const takes = (...locks) => does(...locks.map((lock) => ({ lock })));
const busy = does({ work: 'a' });

describe('a wait for a lock', () => {
  const waits = (members, schedule) => {
    const { model, state } = run2({ members }, schedule);
    return waitsIn(model, state).map(({ member, deadlocked, inVain }) => [member, deadlocked, inVain]);
  };

  test('is a deadlock for those in the ring, even while others move, and not for one who waits outside it', () => {
    const members = { a: takes('x', 'y'), b: takes('y', 'z'), c: takes('z', 'x'), d: takes('x'), e: busy };
    expect(waits(members, 'a a b b c c d')).toEqual([
      ['a', true, true],
      ['b', true, true],
      ['c', true, true],
      ['d', false, false],
    ]);
  });

  test.each([
    ['can go on', 'a a b', false],
    ['has stopped', 'a a b a:stop', true],
    ['has left', 'a a b a:exit', true],
    ['has finished with the lock in hand, and nobody can move', 'a a b a c c', true],
  ])('is in vain or not if the holder %s', (_, schedule, inVain) => {
    const members = { a: does({ lock: 'x' }, { work: 'a' }), b: takes('x'), c: busy };
    expect(waits(members, schedule)).toEqual([['b', false, inVain]]);
  });
});

describe('the old owner of a task', () => {
  const tell = { send: { to: 'bo', facts: { late: true } } };
  const unaware = (schedule, ...steps) => {
    const members = { lead: does(...steps), bo: {}, cy: { knows: { x: 1 } } };
    const { frames } = run2({ tasks: { t: {}, u: {} }, members }, `bo:claim:t lead ${schedule}`);
    return lostClaimsIn(frames).map(({ member, task, from, to }) => [member, task, from, to]);
  };

  test.each([
    ['another member claims it', 'cy:claim:t', Infinity],
    ['it hears from another member', 'cy:send:bo:x bo', Infinity],
    ['the news lies in its mailbox', 'lead', Infinity],
    ['it takes the news in', 'lead bo', 5],
    ['it is refused', 'bo:complete:t', 4],
    ['it takes another task', 'bo:claim:u', 4],
    ['it stops', 'bo:stop', 4],
  ])('does not know of a release until the right move, when %s', (_, rest, to) => {
    expect(unaware(`lead ${rest}`, { release: 't' }, tell)).toEqual([['bo', 't', 3, to]]);
  });

  test.each([
    ['was warned in the same turn', 'lead bo lead', [tell, { release: 't' }]],
    ['had stopped', 'bo:stop lead', [{ release: 't' }]],
    ['gave it back itself', 'bo:release:t', [tell]],
  ])('is not mistaken if it %s', (_, schedule, steps) => {
    expect(unaware(schedule, ...steps)).toEqual([]);
  });
});
