import { describe, expect, test } from 'vitest';
import { scheduleOf } from '../../src/run/frames.ts';
import { findMove, placeOf, requireMove, stopsOf } from '../../src/run/moments.ts';
import { play } from '../../src/run/run.ts';
import { lessonText, load } from '../support/lesson-text.js';
import { english } from '../support/problems.js';

const TEXT = lessonText(`
params: { tell: [true, false] }
members:
  ann:
    turns:
      - do:
          - { id: draft, set: { a: 1 } }
          - { id: save, write: { a: $a } }
          - { id: mail, send: { to: bob, facts: { a: $a } }, if: { equal: [{ param: tell }, true] } }
  bob:
    turns:
      - id: wake
        do: [{ id: copy, write: { b: $a } }, { set: { c: 1 } }, { set: { d: 1 } }]
story:
  - { id: intro }
  - { id: saved, play: [save] }
  - { id: mailed, play: [mail] }
  - { id: copied, play: [copy] }`);
const lesson = load(TEXT);
const told = play(lesson);
const silent = play(lesson, { set: { tell: false } });
const branch = play(lesson, { moves: ['ann', 'ann', 'ann', 'bob'] });
const beatsOf = (run) => Object.fromEntries(run.beats.map(({ beat, at }) => [beat.id, at]));
const withStory = (story) => load(TEXT.replace(/story:\n( {2}- .*\n)+/, `story: ${story}\n`));

describe('a story', () => {
  test('plays each member up to the named step, and then lets the run finish', () => {
    expect(scheduleOf(told.frames).join(' ')).toBe('ann ann ann ann bob bob bob bob');
    expect(beatsOf(told)).toEqual({ intro: 0, saved: 3, mailed: 4, copied: 6 });
    expect(told.outcome).toBe('pass');
  });

  test('passes over a beat whose step does not happen', () => {
    expect(beatsOf(silent)).toEqual({ intro: 0, saved: 3, copied: 5 });
  });

  test('passes over a beat that is for other params, or whose member cannot move', () => {
    const story = `[{ id: a, play: [copy], only: { tell: false } }, { id: b, play: [mail] }, { id: c, play: [ann] }]`;
    expect(beatsOf(play(withStory(story)))).toEqual({ b: 4 });
  });

  test('lets members move in rotation until something is seen', () => {
    const run = play(withStory(`[{ id: a, until: { 'file:a': 1 } }]`));
    expect(scheduleOf(run.frames).slice(0, beatsOf(run).a)).toEqual(['ann', 'bob', 'ann', 'bob', 'ann']);
  });

  test('is cut by the move limit', () => {
    const run = play(load(`${TEXT}limit: 5`));
    expect(run).toMatchObject({ outcome: 'running', cutAt: 5, frames: { length: 6 } });
    expect(beatsOf(run)).toEqual({ intro: 0, saved: 3, mailed: 4 });
  });

  test('goes on while chosen moves agree with it, and ends where they part', () => {
    expect(beatsOf(play(lesson, { moves: ['ann', 'ann'] }))).toEqual(beatsOf(told));
    expect(beatsOf(branch)).toEqual({ intro: 0, saved: 3 });
    expect([told.asTold, branch.asTold]).toEqual([true, false]);
  });

  test('stops Next at each beat, and at every move after the last', () => {
    expect(stopsOf(told)).toEqual([0, 3, 4, 6, 7, 8]);
  });
});

describe('a place', () => {
  test.each([
    ['start', 0, 0],
    ['start:2', 2, 2],
    ['draft', 2, 2],
    ['wake', 5, 4],
    ['copied', 6, 5],
    ['copied:1', 7, 6],
    ['end', 8, 7],
    ['5', 5, 5],
    ['saved:99', 8, 7],
  ])('%s is move %i with the message, and move %i without', (place, withMessage, without) => {
    expect([findMove(told, place), findMove(silent, place)]).toEqual([withMessage, without]);
  });

  test.each(['mailed', 'mail'])('%s falls back to the beat before when it is passed over', (place) => {
    expect([findMove(told, place), findMove(silent, place)]).toEqual([4, 3]);
  });

  test.each(['', 'nowhere', 'saved:', 'saved:-1', 'saved:1:2', ':1'])('%j names no move', (place) => {
    expect(findMove(told, place)).toBeUndefined();
    expect(english(() => requireMove(told, place))).toThrow(/no moment .*use one of: start, intro, saved/);
  });

  test('is named after the last beat before it', () => {
    const places = told.frames.map((_, move) => placeOf(told, move));
    expect(places.join(' ')).toBe('intro intro:1 intro:2 saved mailed mailed:1 copied copied:1 end');
  });

  test.each([
    ['as told', told],
    ['with a beat passed over', silent],
    ['on a branch', branch],
    ['with no story', play(withStory('[]'))],
    ['with a beat called end', play(withStory('[{ id: end, play: [save] }]'))],
    ['with a beat called start', play(withStory('[{ id: start, play: [save] }]'))],
    ['with two beats of one name', play(withStory('[{ id: a, play: [save] }, { id: a, play: [copy] }]'))],
  ])('leads back to its move %s', (_name, run) => {
    const moves = [...run.frames.keys()];
    expect(moves.map((move) => findMove(run, placeOf(run, move)))).toEqual(moves);
  });
});
