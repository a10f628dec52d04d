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
