import { describe, expect, test } from 'vitest';
import { ICONS } from '../../src/player/parts/icons.ts';
import { figuresOf } from '../../src/player/timeline/figures.ts';
import { geometryOf } from '../../src/player/timeline/geometry.ts';
import { tracksOf } from '../../src/player/timeline/tracks.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { load } from '../support/lesson-text.js';
import { lessonOf } from '../support/play.js';

const lesson = load(`
format: 1
id: handoff
title: Handoff
tasks: { job: { title: Job } }
truth: { field: new }
members:
  ann:
    turns: [{ do: [{ claim: job }, { send: { to: bob, facts: { field: new } } }, { set: { a: 1 } }, { complete: job }] }]
  bob:
    knows: { field: old }
    turns: [{ when: { received: field }, do: [{ write: { page: $field } }] }]`);

// Ann claims at move 2, sends at 3 and completes at 5. Bob opens his mailbox at 6 and writes at 7.
const SCHEDULE = ['ann', 'ann', 'ann', 'ann', 'ann', 'bob', 'bob'];
const runTo = (move) => play(lesson, { moves: SCHEDULE.slice(0, move), exact: true });
const run = runTo(SCHEDULE.length);
const tracks = tracksOf(run);
const viewport = { width: 700, height: 200, em: 14, members: ['ann', 'bob'], total: lastMove(run) };
const drawn = (head, from = tracks) => geometryOf({ ...viewport, head }).place(from);

describe('tracks', () => {
  test('a bar runs from claim to completion', () => {
    expect(tracks.bars).toEqual([{ member: 'ann', task: 'job', attempt: 1, from: 2, to: 5 }]);
  });

  test('a message waits from its sending to the turn boundary', () => {
    expect(tracks.waits).toEqual([{ member: 'bob', sender: 'ann', from: 3, to: 6, fate: 'delivered' }]);
  });

  test('a belief is stale until the news is read, not until it is sent', () => {
    expect(tracks.beliefs).toEqual([{ member: 'bob', fact: 'field', value: 'old', from: 0, to: 6 }]);
  });

  test('what the run does not finish has no end', () => {
    const { bars, waits, beliefs } = tracksOf(runTo(4));
    expect([...bars, ...waits, ...beliefs].map(({ to }) => to)).toEqual([Infinity, Infinity, Infinity]);
  });
});

describe('geometry', () => {
  test('the drawing at each move is that of a run which ends there', () => {
    const pixels = (drawing) =>
      JSON.stringify(drawing, (key, value) => (['span', 'wait'].includes(key) ? undefined : value));
    for (let head = 0; head <= lastMove(run); head++)
      expect(pixels(drawn(head))).toBe(pixels(drawn(head, tracksOf(runTo(head)))));
  });

  test('the queued stretch grows with the playhead, and the delivery is drawn apart from it', () => {
    expect(drawn(2).waits).toEqual([]);
    expect(drawn(5).waits).toMatchObject([{ queue: expect.stringMatching(/H500$/), delivery: null }]);
    expect(drawn(7).waits).toMatchObject([
      { queue: expect.stringMatching(/H600$/), delivery: expect.stringMatching(/^M600,.*V150$/) },
    ]);
  });

  test('the stale band lies in its member’s lane, and stops at the playhead or at the correction', () => {
    expect(drawn(2.5).beliefs).toMatchObject([{ left: 0, width: 250, top: 150, ended: false }]);
    expect(drawn(7).beliefs).toMatchObject([{ left: 0, width: 600, top: 150, ended: true }]);
  });

  test('a long run slides, and keeps the playhead under the slider’s thumb', () => {
    const geometry = geometryOf({ ...viewport, total: 1000, head: 250 });
    expect(geometry.x(250)).toBeCloseTo(viewport.width / 4);
    expect(Object.values(geometry.place(tracks)).flat()).toEqual([]);
  });
});

describe('figures', () => {
  const pathsAt = (head) =>
    Object.fromEntries(
      figuresOf(drawn(head), viewport.em, (member) => member).map(({ layer, paths }) => [
        layer,
        Object.fromEntries(paths),
      ]),
    );

  test('a message is drawn in its sender’s colour, and a mark in its maker’s', () => {
    const { route, queue, icon } = pathsAt(7);
    expect([route, queue, icon].map(Object.keys)).toEqual([['ann'], ['ann'], ['ann', 'bob']]);
    expect(icon.bob).toContain(ICONS.pen);
    expect(icon.ann).not.toContain(ICONS.pen);
  });

  test('a path gains a shape with each mark', () => {
    const shapes = (head) => pathsAt(head).solid.ann.match(/M/g).length;
    expect(shapes(3)).toBe(shapes(2) + 1);
  });
});

describe('gates', () => {
  const gated = lessonOf({
    tasks: { a: { batch: 1, verify: { retries: 1 } }, b: { batch: 1 }, c: { batch: 2 } },
    members: { worker: {}, verifier: {} },
  });
  const moves = [
    ...['worker:claim:a', 'worker:complete:a', 'verifier:verdict:a:fail'],
    ...['worker:claim:b', 'worker:complete:b'],
    ...['worker:claim:a', 'worker:complete:a', 'verifier:verdict:a:pass'],
  ];
  const gates = tracksOf(play(gated, { moves, exact: true }));

  test('a retry is a bar of its own, looped back to the hand-in that was returned', () => {
    expect(gates.bars.filter(({ task }) => task === 'a')).toMatchObject([
      { attempt: 1, from: 1, to: 2 },
      { attempt: 2, from: 6, to: 7 },
    ]);
    expect(gates.loops).toEqual([{ member: 'worker', from: 2, to: 6 }]);
  });

  test('a barrier stands where the last task of a batch passes, and an open batch has none', () => {
    expect(gates.barriers).toEqual([{ batch: 1, at: 8 }]);
  });

  test('neither is drawn before it has happened', () => {
    const at = (head) =>
      geometryOf({ ...viewport, members: ['worker', 'verifier'], total: moves.length, head }).place(gates);
    expect([5, 6].map((head) => at(head).loops.length)).toEqual([0, 1]);
    expect([7, 8].map((head) => at(head).barriers)).toEqual([[], [{ batch: 1, left: viewport.width }]]);
  });
});
