// What a link can set going must come in slices, and must not outgrow memory.
import { expect, test, vi } from 'vitest';
import phrases from '../../src/locale/compiled/en/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { playAhead } from '../../src/player/ahead.ts';
import { Readings } from '../../src/player/appendix/readings.svelte.ts';
import { openLinked } from '../../src/player/linked-lesson.ts';
import { inSlices } from '../../src/player/slices.ts';
import { isSlowToDraw } from '../../src/player/timeline/effort.ts';
import { decodeLink } from '../../src/run/link.ts';
import { roomFor } from '../../src/run/room.ts';
import { lastMove, play, playing } from '../../src/run/run.ts';
import { savedLink } from '../support/heavy-lessons.js';
import { lessonText, load } from '../support/lesson-text.js';
import { english } from '../support/problems.js';

const pause = () => new Promise((resolve) => setTimeout(resolve));
const counter = (keys) =>
  load(
    lessonText(
      `members: { ann: { turns: [{ repeat: true, do: [set: { n: { sum: [$n, 1] } }] }, { id: never, do: [] }] } }\n${keys}`,
    ),
  );

test('work that never ends lets timers and other work through, and can be given up', async () => {
  function* forEver() {
    for (;;) yield;
  }
  const stop = new AbortController();
  const endless = inSlices(forEver(), stop.signal);
  expect(lastMove(await inSlices(playing(counter('limit: 5'), {})))).toBe(5);
  stop.abort(new Error('given up'));
  await expect(endless).rejects.toThrow('given up');
});

test.each([
  ['in rotation', 'limit: 50', {}, 50],
  ['of an `until`', 'limit: 50\nstory: [{ id: a, until: { time: 9 } }]', {}, 50],
  ['that a link lists', 'limit: 1', { moves: Array(50).fill('ann') }, 50],
  ['on the way to a moment that never comes', 'limit: 1\nstory: [{ id: a, play: [never] }]', {}, 200],
])('a run pauses after each move %s', (_, keys, input, moves) => {
  expect([...playing(counter(keys), input)].length).toBeGreaterThanOrEqual(moves);
});

test('a run that was played ahead is not played again, and neither is one that failed', async () => {
  const lesson = counter('limit: 5');
  await playAhead(lesson, { at: 'end' });
  expect(play(lesson, { moves: [] })).toBe(play(lesson));
  expect(play(lesson, { moves: ['ann:stop'] }).outcome).toBe('pass');
  await playAhead(lesson, { moves: ['bob'] });
  expect(english(() => play(lesson, { moves: ['bob'] }))).toThrow('no member `bob`');
});

test('a run has room for fewer moves if each copies a large value, but not if they share it', () => {
  const large = `{ record: { ${Array.from({ length: 1000 }, (_, index) => `k${index}: 1`)} } }`;
  const roomWith = (value) => {
    const steps = `[set: { copy: ${value} }, forget: [copy]]`;
    const members = `{ ann: { knows: { large: ${large} }, turns: [{ repeat: true, do: ${steps} }] } }`;
    return roomFor(play(load(lessonText(`limit: 90\nmembers: ${members}`))).frames, 90, 9500)();
  };
  expect(roomWith('$large')).toBe(90);
  expect(roomWith('{ merge: [$large] }')).toBeLessThan(30);
});

test('a link’s table of 400 long runs fills in cell by cell, and stops when it is closed', async () => {
  const link = decodeLink(savedLink('table-20x20'));
  const lesson = await openLinked(link.packed, link);
  expect(await openLinked(link.packed, link)).toBe(lesson);

  const readings = new Readings(lesson.tables[0], { lesson, text: {}, phrases });
  const stop = readings.read(play(lesson, link));
  await vi.waitUntil(() => readings.fresh >= 2, { timeout: 100_000 });
  stop();
  const { cells } = readings;
  expect(cells.length).toBeLessThan(400);
  expect(cells[1].choice.set).toEqual({ a: '1', b: '2' });
  expect(cells.slice(0, 2).map(({ isCurrent, answers }) => [isCurrent, plain(answers[0].words)])).toEqual([
    [true, phrases.outcome.running],
    [false, phrases.outcome.running],
  ]);
  for (let turn = 0; turn < 30; turn++) await pause();
  expect(readings.cells).toBe(cells);
});

test('a run of the usual limit is drawn unasked, and one of the highest is not', () => {
  expect(['', 'limit: 10000'].map((limit) => isSlowToDraw(play(counter(limit))))).toEqual([false, true]);
});
