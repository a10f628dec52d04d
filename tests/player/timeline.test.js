import fc from 'fast-check';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../src/export/image/picture.ts';
import Standalone from '../../src/export/image/Standalone.svelte';
import { textIn } from '../../src/lesson/text.ts';
import narration from '../../src/locale/compiled/all/narration.js';
import player from '../../src/locale/compiled/all/player.js';
import timeline from '../../src/locale/compiled/all/timeline.js';
import { draw } from '../../src/player/timeline/drawing/draw.ts';
import { overlap } from '../../src/player/timeline/drawing/drawing.ts';
import { morph } from '../../src/player/timeline/drawing/morph.ts';
import { moveAt } from '../../src/player/timeline/layout/axis.ts';
import { castOf } from '../../src/player/timeline/layout/cast.ts';
import { columnsOf } from '../../src/player/timeline/layout/columns.ts';
import { ghostsOf } from '../../src/player/timeline/layout/ghosts.ts';
import { againstTime } from '../../src/player/timeline/layout/model-time.ts';
import { pairOf } from '../../src/player/timeline/layout/pair.ts';
import { planOf } from '../../src/player/timeline/layout/plan.ts';
import { shapesOf, thingsOf } from '../../src/player/timeline/layout/shapes.ts';
import { textWidth } from '../../src/player/timeline/layout/text-width.ts';
import { replay, scheduleOf } from '../../src/run/frames.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { folders, lessonIn } from '../lessons/course.js';
import { does, lessonOf } from '../support/play.js';
import { randomRuns } from '../support/random-runs.js';

const ROOM = { width: 928, height: 180, em: 14 };
const wordingOf = (lesson, language = 'en') => ({
  language,
  text: textIn(lesson, language),
  phrases: narration[language],
  timeline: timeline[language],
  ui: player[language],
});
const castFor = (run, language) => castOf(run, wordingOf(run.lesson, language));
const planFor = (run, room = ROOM, language = 'en') => planOf(run, castFor(run, language), room);
const drawn = (run, head = lastMove(run)) => draw(planFor(run), { head, playhead: true });
const textsOf = ({ labels }) => labels.map(({ text }) => text);
const boxOf = ({ figures }, key) => figures.find((figure) => figure.key === key)?.target.box;
const exactly = (lesson, schedule) => play(lesson, { moves: schedule.split(' '), exact: true });
const ofKind = (run, kind) => shapesOf(run).shapes.filter((shape) => shape.kind === kind);

const news = { send: { to: 'bob', facts: { field: 'new' } } };
const parts = (...steps) => ({
  tasks: { job: { title: 'Job' } },
  truth: { field: 'new' },
  members: {
    ann: does({ claim: 'job' }, ...steps, { set: { a: 1 } }, { complete: 'job' }),
    bob: { knows: { field: 'old' }, turns: [{ when: { done: 'job' }, do: [{ write: { page: '$field' } }] }] },
  },
});
const lesson = lessonOf(parts(news));
// Ann claims at move 2, sends at 3 and completes at 5. Bob opens his mailbox at 6 and writes at 7.
const run = exactly(lesson, 'ann ann ann ann ann bob bob');
const untold = exactly(lessonOf(parts()), 'ann ann ann ann bob bob');

describe('columns', () => {
  const columns = (members, schedule) =>
    columnsOf([exactly(lessonOf({ files: { f: 0 }, members }), schedule)])[0];

  test('independent neighbours share one', () => {
    const members = { a: does({ write: { f: 1 } }), b: does({ write: { g: 1 } }) };
    expect(columns(members, 'a a b b')).toEqual([0, 1, 1, 1, 1]);
  });

  test.each([
    ['a write, then a read', { write: { f: 1 } }, { read: { x: 'f' } }],
    ['a read, then a write', { read: { x: 'f' } }, { write: { f: 1 } }],
  ])('%s of one file do not', (_, first, second) => {
    expect(columns({ a: does(first), b: does(second) }, 'a b a b')).toEqual([0, 1, 1, 1, 2]);
  });

  test('a message that just misses a turn comes after its start', () => {
    const members = { ann: does(news), bob: does({ set: { x: 1 } }) };
    expect(columns(members, 'ann bob ann')).toEqual([0, 1, 1, 2]);
  });

  test('workers who take up their parts one after another still start together', () => {
    const team = play(lessonIn('team-shapes'), { scenario: 'engine', set: { size: '6' } });
    const [column] = columnsOf([team]);
    expect(new Set(ofKind(team, 'bar').map(({ from }) => column[from])).size).toBe(1);
  });

  test('taking a task back comes after the stop that it answers', () => {
    const run = play(lessonIn('worker-pool'), { scenario: 'take-it-back' });
    const [column] = columnsOf([run]);
    const columnOf = (type) =>
      column[run.frames.findIndex(({ events }) => events.some((event) => event.type === type))];
    expect(columnOf('released')).toBeGreaterThan(columnOf('stopped'));
  });

  test('in any run, the members of a column can go in the opposite order to the same end', () => {
    const looks = ({ board, files, members }) => [
      Object.entries(board.tasks)
        .map(([id, { status, owner }]) => [id, status, owner])
        .sort(),
      Object.entries(files)
        .map(([id, { value }]) => [id, value])
        .sort(),
      Object.values(members).map(({ position, mailbox }) => [position, mailbox.length]),
    ];
    fc.assert(
      fc.property(randomRuns(), ({ model, frames }) => {
        const [column] = columnsOf([{ model, frames }]);
        const seat = (entry) => Object.keys(model.members).indexOf(entry.split(':')[0]);
        const reordered = scheduleOf(frames)
          .map((entry, index) => ({ entry, column: column[index + 1] }))
          .sort((a, b) => a.column - b.column || seat(b.entry) - seat(a.entry))
          .map(({ entry }) => entry);
        expect(looks(replay(model, reordered).at(-1).state)).toEqual(looks(frames.at(-1).state));
      }),
      { seed: 12, numRuns: 200, endOnFailure: true },
    );
  });
});

describe('shapes', () => {
  test('a bar runs from claim to completion, and a letter from its sending to the boundary', () => {
    expect(ofKind(run, 'bar')).toMatchObject([
      { member: 'ann', task: 'job', from: 2, to: 5, completed: true },
    ]);
    expect(ofKind(run, 'letter')).toMatchObject([
      { member: 'bob', sender: 'ann', from: 3, to: 6, fate: 'delivered' },
    ]);
  });

  test('a belief is wrong until the news is read, not until it is sent', () => {
    expect(ofKind(run, 'belief')).toMatchObject([{ member: 'bob', value: 'old', from: 0, to: 6 }]);
  });

  test('a value that is noted and then saved at once was never a wrong belief', () => {
    const beliefs = (...steps) => {
      const members = { ann: does({ set: { day: 'Friday' } }, ...steps) };
      const model = { files: { post: 'Monday' }, truth: { day: { file: 'post' } }, members };
      return ofKind(play(lessonOf(model)), 'belief');
    };
    const save = { write: { post: '$day' } };
    expect(beliefs(save)).toEqual([]);
    expect(beliefs({ work: 'boasting' }, save)).toMatchObject([{ from: 2, to: 4 }]);
    expect(beliefs({ write: { draft: '$day' } })).toMatchObject([{ from: 2, to: Infinity }]);
  });

  test('a letter’s twin in the scene is the mailbox, and then the fact', () => {
    const [letter] = ofKind(run, 'letter');
    expect([5, 6].map((cursor) => thingsOf(letter, cursor))).toEqual([['mailbox:bob'], ['fact:bob:field']]);
  });
});

describe('a drawing', () => {
  test('says what has happened, and nothing that is still to come', () => {
    const said = (head) => textsOf(drawn(run, head)).slice(4).sort();
    const belief = 'believes field is “old”';
    expect(said(1)).toEqual([belief]);
    expect(said(4)).toEqual(['Job', belief, 'notes a', 'waiting']);
    expect(said(7)).toEqual(['Job', belief, 'notes a', 'writes page', '“new”']);
  });

  test('grows a bar with the playhead, up to its end', () => {
    const [early, midway, done, later] = [3, 3.5, 5, 7].map(
      (head) => boxOf(drawn(run, head), 'bar:job:1').right,
    );
    expect(early).toBeLessThan(midway);
    expect(midway).toBeLessThan(done);
    expect(later).toBe(done);
  });

  test('flies a letter, keeps it outside its reader’s lane, and drops it in at the boundary', () => {
    const { y } = planFor(run).lanes;
    const [flying, landed, waiting, read] = [2.3, 3, 5, 6].map((head) => {
      const { top, bottom } = boxOf(drawn(run, head), 'letter:ann:bob:1');
      return Math.round((top + bottom) / 2);
    });
    expect(flying).toBeGreaterThan(y('ann'));
    expect(flying).toBeLessThan(landed);
    expect(waiting).toBe(landed);
    expect(waiting).toBeLessThan(y('bob'));
    expect(read).toBe(y('bob'));
  });

  test.each([
    ['bob:drop', 'lost'],
    ['bob:duplicate', 'mail is duplicated'],
    ['bob:misaddress:ann', 'wrong address'],
    ['bob:wipe', 'context wiped'],
    ['bob:stop', 'stopped'],
    ['bob:claim:job', 'its claim is refused'],
  ])('names the mishap %s', (entry, words) => {
    expect(textsOf(drawn(exactly(lesson, `ann ann ann ${entry}`)))).toContain(words);
  });

  test('marks the end of a turn only where mail has waited for it, or a task goes on', () => {
    const endsIn = ({ figures }) => figures.map(({ key }) => key).filter((key) => key.startsWith('turn-end'));
    const members = { ann: does(news), bob: does({ work: 'drafting' }) };
    const heldUp = exactly(lessonOf({ members }), 'bob ann ann bob');
    expect(endsIn(drawn(heldUp, 3))).toEqual([]);
    expect(endsIn(drawn(heldUp))).toEqual(['turn-end:bob:4']);

    const paused = play(lessonOf({ tasks: { job: {} }, members: { ann: does({ claim: 'job' }) } }));
    expect(textsOf(drawn(paused))).toContain('turn ends');
    expect(endsIn(drawn(run))).toEqual([]);
  });

  test('numbers a trail as its list does, up to the playhead', () => {
    const trail = [{ move: 0 }, { move: 3, member: 'ann' }, { move: 7, member: 'bob' }];
    const numbers = (head) => textsOf(draw(planFor(run), { head, trail })).filter(Number);
    expect([5, 7].map(numbers)).toEqual([['2'], ['2', '3']]);
  });

  test('shows a retry and the end of a batch once they have happened', () => {
    const gated = exactly(
      lessonOf({ tasks: { a: { batch: 1, verify: { retries: 1 } } }, members: { w: {}, v: {} } }),
      'w:claim:a w:complete:a v:verdict:a:fail w:claim:a w:complete:a v:verdict:a:pass',
    );
    expect(textsOf(drawn(gated, 3)).slice(4).sort()).toEqual(['a', 'rejects it']);
    expect(textsOf(drawn(gated)).slice(4).sort()).toEqual([
      'a',
      'a · try 2',
      'accepts it',
      'batch 1 passed',
      'rejects it',
    ]);
  });

  test('of any run, at any moment, is made of real numbers and distinct keys', () => {
    fc.assert(
      fc.property(randomRuns(), fc.nat(100), ({ lesson, model, frames }, percent) => {
        const { figures, labels } = drawn(
          { lesson, scenario: {}, model, frames },
          ((frames.length - 1) * percent) / 100,
        );
        expect(JSON.stringify(figures.map(({ parts }) => parts))).not.toMatch(/NaN|Infinity|null/);
        for (const list of [figures, labels])
          expect(new Set(list.map(({ key }) => key)).size).toBe(list.length);
      }),
      { seed: 12, numRuns: 100 },
    );
  });
});

describe.each(folders)('every scenario of %s', (folder) => {
  const builtIn = lessonIn(folder);
  const runs = Object.keys(builtIn.scenarios).map((scenario) => play(builtIn, { scenario }));

  test('gives each move a place of its own under the playhead', () => {
    for (const { axis } of runs.map((each) => planFor(each)))
      expect(axis.moves.map(({ head }) => moveAt(axis, head))).toEqual([...axis.moves.keys()]);
  });

  test.each([
    ['en', ROOM],
    ['zh-CN', { width: 375, height: 330, em: 14 }],
    ['en', { width: 600, height: 170, em: 12.5 }],
  ])('keeps its labels apart and inside the box: %s in %j', (language, room) => {
    for (const plan of runs.map((each) => planFor(each, room, language))) {
      for (const head of plan.axis.moves.keys()) {
        const { labels, type } = draw(plan, { head, playhead: true });
        const boxes = labels.map(({ text, x, y, anchor }) => {
          const width = textWidth(text, type);
          const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
          return { text, left, right: left + width, top: y - type / 2, bottom: y + type / 2 };
        });
        const isOut = (box) =>
          box.left < 0 || box.top < 0 || box.right > room.width || box.bottom > room.height;
        expect(boxes.filter((a) => isOut(a) || boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
        expect(type).toBeGreaterThanOrEqual(language === 'en' ? 12 : 13);
      }
    }
  });
});

describe('from one run to another', () => {
  const course = lessonIn('agent-teams');
  const ghosts = (builtIn, from, to) => {
    const next = play(builtIn, { scenario: to });
    return ghostsOf(next, play(builtIn, { scenario: from }), castFor(next));
  };

  test('the missing message leaves a ghost', () => {
    expect(ghosts(course, 'send-update', 'status-only')).toMatchObject([
      { kind: 'letter', sender: 'backend', member: 'frontend', ghostOf: 'Send update' },
    ]);
  });

  test('a message that is added or only moved leaves none, and nor does another model', () => {
    expect(ghosts(course, 'status-only', 'send-update')).toEqual([]);
    expect(ghosts(course, 'send-update', 'send-first')).toEqual([]);
    expect(ghosts(lessonIn('field-failures'), 'long-turn', 'lost-edit')).toEqual([]);
  });

  test('what both have moves, and what is left behind fades', () => {
    const [from, to] = [drawn(run), drawn(untold)];
    const part = (drawing, key) => drawing.figures.find((figure) => figure.key.endsWith(key));
    const barAt = (t) => part(morph(from, to, t), 'bar:job:1').parts[0].d;
    expect([barAt(0), barAt(1)]).toEqual([from, to].map((each) => part(each, 'bar:job:1').parts[0].d));
    expect([barAt(0), barAt(1)]).not.toContain(barAt(0.5));
    expect([0.25, 1].map((t) => part(morph(from, to, t), 'letter:ann:bob:1')?.opacity)).toEqual([
      0.5,
      undefined,
    ]);
  });

  test('a pair lines up what both do, and marks the place of the missing message in both', () => {
    const [first, second] = pairOf([run, untold], wordingOf(lesson), ROOM);
    expect(first.plan.axis.moves.at(-1).at).toBe(second.plan.axis.moves.at(-1).at);
    const { start: left, end: right } = first.plan.axis.moves[3];
    expect([first.spotlight, second.spotlight]).toEqual(Array(2).fill({ member: 'ann', left, right }));
  });
});

test('in model time a bar is as long as its work takes, and only the critical path is solid', () => {
  const worker = (task, takes) => does({ claim: task }, { work: 'busy', takes }, { complete: task });
  const timed = play(
    lessonOf({ tasks: { x: {}, y: {} }, members: { a: worker('x', 2), b: worker('y', 6) } }),
  );
  const plan = againstTime(planFor(timed), timed, ['y']);
  const [x, y] = ['bar:x:1', 'bar:y:1'].map((key) => boxOf(draw(plan, { head: lastMove(timed) }), key));
  expect(x.left).toBe(y.left);
  expect((y.right - y.left) / (x.right - x.left)).toBeCloseTo(3, 1);
  expect(plan.shapes.map(({ hollow }) => hollow)).toEqual([true, false]);
});

test('a picture renders without a browser, and needs no style sheet', () => {
  const picture = pictureOf({ run, cursor: 4, content: wordingOf(lesson) });
  const { body } = render(Standalone, { props: { picture } });
  expect(body).toMatch(/Move 4 of 7.*>Job<.*>waiting</s);
  expect(body).not.toMatch(/var\(|style|class=|writes page/);
  expect(body.match(/<text(?![^>]*fill="#)/g)).toBeNull();
});

test('a picture’s legend names the shapes that it has, and no others', () => {
  const legendAt = (cursor, predicting) =>
    textsOf(pictureOf({ run, cursor, predicting, content: wordingOf(lesson) }).legend);
  expect(legendAt(2)).toEqual(['task', 'turn', 'wrong belief']);
  expect(legendAt(2, true)).toEqual(['task', 'turn']);
  expect(legendAt(7)).toEqual(['task', 'turn', 'message', 'wrong belief', 'other move']);
});
