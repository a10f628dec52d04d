import { describe, expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { align } from '../../src/run/align.ts';
import { blockagesOf } from '../../src/run/blockages.ts';
import { scheduleOf } from '../../src/run/frames.ts';
import { requireMove } from '../../src/run/moments.ts';
import { pastOf, play } from '../../src/run/run.ts';
import { trace } from '../../src/run/why.ts';
import { lessonText, load } from '../support/lesson-text.js';

const { lesson } = readLesson('lessons/agent-teams');
const preview = { kind: 'check', name: 'preview' };

function ask(run, subject = preview) {
  const past = pastOf(run);
  const { hops, reliances } = trace(past, subject);
  const path = hops.map(
    ({ move, member }) => `${member} ${move === 0 ? 'origin' : (run.frames[move].step?.kind ?? 'mail')}`,
  );
  return { path, blockages: blockagesOf(past, reliances) };
}

/** The default story up to a moment, and then these entries. */
function fork(place, ...entries) {
  const told = play(lesson);
  const moves = scheduleOf(told.frames.slice(0, requireMove(told, place) + 1));
  return play(lesson, { moves: [...moves, ...entries] });
}

const frontend = (count) => Array(count).fill('frontend');

describe('why', () => {
  test('a value is traced through reads, writes and messages to its origin', () => {
    expect(ask(play(lesson))).toEqual({
      path: [
        'backend origin',
        'backend write',
        'backend send',
        'frontend mail',
        'frontend send',
        'lead mail',
        'lead read',
        'lead check',
      ],
      blockages: [],
    });
  });

  test('a brief is traced to the member who created the task', () => {
    const { path } = ask(play(lesson, { scenario: 'task-brief' }), { kind: 'file', name: 'binding' });
    expect(path).toEqual(['lead origin', 'lead create', 'frontend claim', 'frontend write']);
  });

  test.each([
    ['untold', 'backend', () => play(lesson, { scenario: 'status-only' })],
    ['overwritten', 'backend', () => play(lesson, { scenario: 'ignored-update' })],
    ['lost', 'backend', () => fork('sent', 'frontend:drop')],
    ['late', 'backend', () => fork('t1-completed', ...frontend(7))],
    ['unread', 'backend', () => fork('t1-completed', ...frontend(3), 'backend')],
    [
      'elsewhere',
      'lead',
      () =>
        play(lesson, {
          scenario: 'status-only',
          moves: scheduleOf(play(lesson).frames.slice(0, 9)).concat('backend:send:lead:field'),
        }),
    ],
  ])('newer information that was %s stops at %s', (obstacle, holder, run) => {
    expect(ask(run()).blockages).toMatchObject([
      { obstacle, holder, member: 'frontend', name: 'field', value: 'display_name' },
    ]);
  });

  test('a letter that was lost on its way to one member was never on its way to another', () => {
    const told = scheduleOf(play(lesson).frames.slice(0, 9));
    const moves = [...told, 'backend:send:lead:field', 'lead:drop'];
    expect(ask(play(lesson, { scenario: 'status-only', moves })).blockages).toMatchObject([
      { obstacle: 'elsewhere', holder: 'lead', member: 'frontend' },
    ]);
  });

  test('a member whose own write makes its value true has missed nothing', () => {
    const { lesson: verifying } = readLesson('lessons/who-verifies');
    const runs = Object.keys(verifying.scenarios).map((scenario) => play(verifying, { scenario }));
    const passing = runs.filter(({ outcome }) => outcome === 'pass');
    expect(passing.length).toBeGreaterThan(1);
    for (const run of passing)
      expect(ask(run, { kind: 'file', name: 'list' }).blockages, run.scenarioId).toEqual([]);
  });

  test('a value that never became true is still named', () => {
    const mistaken = load(
      lessonText(`
files: { doc: real }
truth: { copy: { file: doc } }
members:
  writer: { knows: { copy: guess }, turns: [{ do: [{ write: { out: $copy } }] }] }`),
    );
    expect(ask(play(mistaken), { kind: 'file', name: 'out' }).blockages).toMatchObject([
      { obstacle: 'unknown', value: 'real' },
    ]);
  });

  test('a file that changed after it was read is named', () => {
    const shared = load(
      lessonText(`
files: { doc: old }
members:
  reader: { turns: [{ do: [{ read: { copy: doc } }, { write: { out: $copy } }] }] }
  writer: { turns: [{ do: [{ write: { doc: new } }] }] }`),
    );
    const { blockages } = ask(play(shared), { kind: 'file', name: 'out' });
    expect(blockages).toEqual([
      { obstacle: 'not-reread', member: 'reader', name: 'copy', value: 'new', holder: 'doc', move: 4 },
    ]);
  });
});

describe('aligning two runs', () => {
  test('Status only leaves a gap where Send update sends, and lines up again after it', () => {
    const { columns, width, difference } = align(play(lesson), play(lesson, { scenario: 'status-only' }));
    expect(difference).toEqual({ column: 9, moves: [9, undefined] });
    expect([width, columns[0].at(-1), columns[1].at(-1)]).toEqual([19, 19, 19]);
  });

  test('a fork first differs from its parent where it forked', () => {
    expect(align(fork('sent', 'frontend:drop'), play(lesson)).difference).toEqual({
      column: 10,
      moves: [10, undefined],
    });
  });

  test('a race first differs where the message comes too late, whatever else was reordered', () => {
    const moves = [
      ...['lead', 'lead'],
      ...Array(4).fill('frontend'),
      ...Array(4).fill('backend'),
      'frontend',
    ];
    const runs = [play(lesson, { moves }), play(lesson)];
    const { difference } = align(...runs);
    expect(difference.moves.map((move, side) => runs[side].frames[move].events[0])).toMatchObject([
      { type: 'boundary', member: 'frontend', mail: 0 },
      { type: 'boundary', member: 'frontend', mail: 1 },
    ]);
  });

  test('a harmless reordering is no difference', () => {
    const moves = ['lead', 'lead', ...Array(4).fill('frontend'), ...Array(5).fill('backend')];
    expect(align(play(lesson, { moves }), play(lesson)).difference).toBeUndefined();
  });

  test('other starting facts are a difference before any move', () => {
    expect(align(play(lesson), play(lesson, { set: { field: 'name' } })).difference.column).toBe(0);
  });

  test('the same run has no difference', () => {
    expect(
      align(play(lesson, { scenario: 'status-only' }), play(lesson, { scenario: 'stale-contract' }))
        .difference,
    ).toBeUndefined();
  });
});
