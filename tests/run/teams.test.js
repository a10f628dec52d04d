// Captions, "Why?" and model time, for what format 2 adds.
import { describe, expect, test } from 'vitest';
import phrases from '../../src/locale/compiled/all/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import { observe } from '../../src/run/observe.ts';
import { play } from '../../src/run/run.ts';
import { timingOf } from '../../src/run/timing.ts';
import { trace } from '../../src/run/why.ts';
import { does, lessonOf } from '../support/play.js';

const played = (parts, schedule) =>
  play(lessonOf({ format: 2, ...parts }), { moves: schedule?.split(' '), exact: !!schedule });
const work = (takes) => ({ work: 'working', takes });

describe('captions', () => {
  const text = { groups: { crew: 'the crew' }, locks: { l: 'Main' }, rules: { low: 'Stay low' } };
  const lastCaption = (run) => plain(new Narrator(run, text, phrases.en).caption(run.frames.length - 1));
  const captionOf = (run, move) => plain(new Narrator(run, text, phrases.en).move(move));

  test('name the rule that broke, by its title', () => {
    const run = played({
      members: { ann: does({ add: { f: 2 } }) },
      always: { low: { atMost: [{ file: 'f' }, 1] } },
    });
    expect(lastCaption(run)).toBe(
      'Ann adds 2 to f, which makes 2. That breaks the rule “Stay low”. The run ends here.',
    );
  });

  test('say who waits for which lock in a stall', () => {
    const run = played({ members: { ann: does({ lock: 'l' }), bo: does({ lock: 'l' }) } });
    expect(lastCaption(run)).toBe(
      'Ann takes the lock “Main”. Nobody can move. Bo waits for the lock “Main”, which Ann holds.',
    );
    expect([observe(run, 'holder:l'), observe(run, 'alive:bo')]).toEqual(['ann', true]);
  });

  const moveOf = (parts, schedule) => captionOf(played(parts, schedule), schedule.split(' ').length);
  const tasks = { t: {} };
  const hasty = { turns: [{ timeout: true, do: [{ release: 't' }] }] };

  test.each([
    [
      'a wait as it begins',
      { members: { ann: does({ lock: 'l' }, work(1)), bo: does({ lock: 'l' }) } },
      'ann ann bo',
      'Bo starts a turn; its mailbox is empty. Bo waits for the lock “Main”, which Ann holds.',
    ],
    [
      'a lock that stays behind',
      { members: { ann: does({ lock: 'l' }, { exit: true }) } },
      'ann ann ann',
      'Ann leaves the team. The lock “Main” stays held.',
    ],
    [
      'who was only slow',
      { tasks, timeouts: 'early', members: { ann: hasty, bo: does(work(1)) } },
      'bo ann',
      'Ann tires of waiting and starts a turn. Still at work: Bo.',
    ],
    [
      'a release from an owner who has stopped',
      { tasks, members: { ann: hasty, bo: {} } },
      'bo:claim:t bo:stop ann ann',
      'Ann takes “t” from Bo and puts it back on the board.',
    ],
    [
      'a refusal that comes as news',
      { tasks, members: { ann: hasty, bo: {} } },
      'bo:claim:t ann ann bo:complete:t',
      'It did not know that “t” had been taken from it.',
    ],
    [
      'what a swap expected and found',
      {
        files: { f: 2 },
        members: { ann: { knows: { old: 1 }, ...does({ swap: { file: 'f', from: '$old', to: 3 } }) } },
      },
      'ann ann',
      'Ann is refused: it expected 1 in f, but found 2, so nothing is written.',
    ],
    [
      'mail to nobody',
      { members: { ann: { knows: { to: 'zed' }, ...does({ send: { to: '$to', facts: { x: 1 } } }) } } },
      'ann ann',
      'Nobody is called “zed”, so the message is lost, and Ann is not told.',
    ],
    [
      'mail to a member who has left',
      { members: { ann: { knows: { x: 1 } }, bo: {} } },
      'bo:exit ann:send:bo:x',
      'Bo is not running, so the message lies unread.',
    ],
    [
      'the rest of a queue',
      { members: { ann: { knows: { x: 1 } }, bo: { delivery: 'one-at-a-time' } } },
      'ann:send:bo:x ann:send:bo:x ann:send:bo:x bo',
      '2 more messages wait in the queue.',
    ],
  ])('tell %s', (_, parts, schedule, end) => {
    expect(moveOf(parts, schedule).slice(-end.length)).toBe(end);
  });

  test('name a deadlock, a holder that has stopped, and the task that it took with it', () => {
    const members = { ann: does({ lock: 'l' }, { lock: 'm' }), bo: does({ lock: 'm' }, { lock: 'l' }) };
    expect(lastCaption(played({ members }))).toMatch(/which Ann holds\. .* this is a deadlock\.$/);
    expect(lastCaption(played({ tasks, members }, 'ann ann ann:claim:t ann:stop bo bo'))).toMatch(
      /which Ann holds although it has stopped\. Ann has stopped with “t” in hand\.$/,
    );
  });

  test('tell a timeout, a release and a broadcast once each', () => {
    const lead = {
      turns: [{ timeout: true, do: [{ release: 't' }, { send: { to: 'crew', facts: { x: 1 } } }] }],
    };
    const run = played({
      tasks: { t: {} },
      members: { lead, bo: { group: 'crew', ...does({ claim: 't' }) }, cy: { group: 'crew' } },
    });
    expect([3, 4, 5].map((move) => captionOf(run, move))).toEqual([
      'Lead tires of waiting and starts a turn.',
      'Lead takes “t” from Bo and puts it back on the board. Bo is not told.',
      'Lead sends x = 1 to everyone in “the crew”.',
    ]);
  });
});

test('a total is traced through every addition, and a spawned fact to its spawner', () => {
  const members = {
    a: { knows: { n: 2 }, ...does({ add: { f: 1 } }, { spawn: { from: 'b', facts: { share: '$n' } } }) },
    b: { absent: true, knows: { name: 'f' }, ...does({ add: { $name: '$share' } }) },
  };
  const { hops } = trace(played({ members }), { kind: 'file', name: 'f' });
  expect(hops.map(({ move, member, subject }) => [move, member, subject.name])).toEqual([
    [0, 'a', 'n'],
    [2, 'a', 'f'],
    [3, 'a', 'share'],
    [5, 'b', 'f'],
  ]);
});

describe('in model time', () => {
  const total = (parts, schedule) => {
    const { model, frames } = played(parts, schedule);
    return timingOf(model, frames).total;
  };

  test('work under one lock is serial, and under two is not', () => {
    const under = (lock) => does({ lock }, work(3), { unlock: lock });
    expect(['l', 'm'].map((lock) => total({ members: { a: under('l'), b: under(lock) } }))).toEqual([6, 3]);
  });

  test('a pool works in parallel, in whatever order it is played', () => {
    const worker = {
      turns: [
        { when: { ready: 'jobs' }, do: [{ claim: { from: 'jobs', as: 't' } }, work(5), { complete: '$t' }] },
      ],
    };
    const parts = {
      tasks: { t: { group: 'jobs' }, u: { group: 'jobs' } },
      members: { a: worker, b: worker },
    };
    expect(total(parts, 'a a a a b b b b')).toBe(5);
  });

  test('a newcomer starts after its spawn, and a seat is free only after its exit', () => {
    const spawn = { spawn: { from: 'b' } };
    const members = { a: does(work(2), spawn, spawn), b: { absent: true, ...does(work(3), { exit: true }) } };
    expect(total({ members }, 'a a a b b b a b b')).toBe(8);
  });

  test('a late timeout comes after all other work, and an early one need not', () => {
    const members = { a: does(work(4)), b: { turns: [{ timeout: true, do: [work(1)] }] } };
    expect(['late', 'early'].map((timeouts) => total({ members, timeouts }, 'a a b b'))).toEqual([5, 4]);
  });
});
