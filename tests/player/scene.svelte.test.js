import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plain } from '../../src/locale/sentence.ts';
import { findingsOf } from '../../src/player/guide/findings.ts';
import { boardFormOf, graphOf } from '../../src/player/scene/board/form.ts';
import { pack } from '../../src/player/scene/shelf/pack.ts';
import { demeanourOf } from '../../src/player/scene/team/mood.ts';
import { erasedLines, linesOf, textIn } from '../../src/player/scene/truth/contents.ts';
import { sessionOf, sessionOn, sceneOf } from './sessions.js';

const ending = (lesson, scenario, set) => sessionOn(lesson, { scenario, set, at: 'end' });
const shortfallAt = async (...place) => sceneOf(await ending(...place)).shortfall;

describe('a failure is computed from the run', () => {
  test('Status only: two files differ, and the message was never sent', async () => {
    expect(await shortfallAt('agent-teams', 'status-only')).toMatchObject({
      clash: ['file:api', 'file:binding'],
      beliefs: [{ member: 'frontend', value: 'name', truth: 'display_name', fault: 'outOfDate' }],
      missing: [{ obstacle: 'untold', holder: 'backend', member: 'frontend', value: 'display_name' }],
    });
    expect(await shortfallAt('agent-teams', 'status-only', { field: 'name' })).toBeUndefined();
  });

  test('Receipt only: the receipt differs from the file', async () => {
    expect(await shortfallAt('who-verifies', 'receipt-only')).toMatchObject({
      clash: ['receipt:reorder', 'file:list'],
      gaps: [{ files: ['list'], found: 'issue-second', wanted: 'issue-first' }],
    });
  });

  test('a failed verdict joins what it compared, and blames no file that is yet to be written', async () => {
    const { shortfall } = sceneOf(await sessionOn('worker-verifier', { scenario: 'batches', at: 'verdict' }));
    expect(shortfall).toMatchObject({ clash: ['file:price-line', 'file:catalog'], gaps: [] });
  });

  test('two files that hold the same value are not said to differ', async () => {
    const session = await sessionOn('one-agent', { challenge: 'mend-the-verifier', at: 'end' });
    const { shortfall } = sceneOf(session);
    expect(shortfall.gaps).toMatchObject([{ files: ['chart'] }]);
    expect(shortfall.clash).toBeUndefined();
  });

  test.each([
    ['wrong-name', { member: 'worker', name: 'day', forgotten: false }],
    ['compaction', { member: 'lead', name: 'team', forgotten: true }],
  ])('%s: a member lacks a fact', async (scenario, lack) => {
    expect((await shortfallAt('field-failures', scenario)).lacks).toEqual([lack]);
  });

  test('nothing of it shows while a question is open', async () => {
    const session = await sessionOn('agent-teams', { scenario: 'status-only', at: 'lead-hears' });
    session.next();
    expect([sceneOf(session).shortfall, session.wrongBeliefs]).toEqual([undefined, []]);
  });

  test.each([
    ['with', []],
    ['without', ['editor']],
  ])('in Lost edit %s the fix, a copy is wrong only if somebody else outdated it', async (fix, members) => {
    const session = await sessionOn('field-failures', {
      scenario: 'lost-edit',
      set: { fix },
      at: 'second-save',
    });
    expect(session.wrongBeliefs.map(({ member }) => member)).toEqual(members);
  });

  test('beliefs are called sound where the team succeeds, and not where it fails for another reason', async () => {
    const beliefsAfter = async (...place) => {
      const { run, labels, ui, wrongBeliefs } = await ending(...place);
      expect([Object.keys(run.model.truth).length > 0, wrongBeliefs]).toEqual([true, []]);
      const { beliefs } = findingsOf(run, labels, ui.ending);
      return [run.outcome, beliefs && plain(beliefs)];
    };
    expect(await beliefsAfter('agent-teams', 'send-update')).toEqual([
      'pass',
      'Nobody holds a wrong belief.',
    ]);
    expect(await beliefsAfter('agent-teams', 'slow-relay')).toEqual(['fail', undefined]);
  });

  test('with no truth declared, the ending says nothing of beliefs', async () => {
    const { run, labels, ui } = await ending('field-failures', 'duplicates');
    const { truth, beliefs } = findingsOf(run, labels, ui.ending);
    expect([plain(truth), beliefs]).toEqual([expect.stringContaining('expected 1, but got 3'), undefined]);
  });
});

test('a face shows idle, working, waiting and stopped', async () => {
  const session = await sessionOn('agent-teams', { at: 'update-sent' });
  const moods = () =>
    ['lead', 'backend', 'frontend'].map(
      (member) => demeanourOf(session, member, { events: [], waits: [] }).mood,
    );
  expect(moods()).toEqual(['waiting', 'idle', 'working']);
  session.fork('frontend:stop');
  expect(moods()[2]).toBe('stopped');
});

describe('a board', () => {
  const tasks = (afters) => Object.fromEntries(Object.entries(afters).map(([id, after]) => [id, { after }]));

  test.each([
    ['agent-teams', 'graph'],
    ['who-verifies', 'docket'],
    ['worker-verifier', 'conveyor'],
  ])('of %s is a %s unless the lesson says otherwise', async (lesson, kind) => {
    const { run } = await sessionOn(lesson);
    expect([boardFormOf(run, {}).kind, boardFormOf(run, { board: 'columns' }).kind]).toEqual([
      kind,
      'columns',
    ]);
  });

  test('of many free tasks is columns', () => {
    expect(boardFormOf({ model: { tasks: tasks({ a: [], b: [], c: [], d: [], e: [] }) } }, {}).kind).toBe(
      'columns',
    );
  });

  test('draws no edge past a column, where it would seem to touch another task', () => {
    expect(graphOf(tasks({ a: [], b: ['a'], c: ['a', 'b'] })).edges).toEqual([
      { from: 'a', to: 'b' },
      { from: 'b', to: 'c' },
    ]);
  });
});

test('a shelf keeps what matters most, in order, inside its box and with no overlap', () => {
  const item = fc.record({ rank: fc.integer({ min: 0, max: 5 }), height: fc.integer({ min: 10, max: 60 }) });
  const room = fc.record({
    columns: fc.integer({ min: 1, max: 3 }),
    height: fc.integer({ min: 60, max: 200 }),
    gap: fc.constant([4, 20]),
    align: fc.constantFrom('top', 'middle', 'bottom'),
  });
  fc.assert(
    fc.property(fc.array(item, { minLength: 1, maxLength: 20 }), room, (sizes, box) => {
      const items = sizes.map((size, index) => ({ ...size, key: String(index) }));
      const spots = pack(items, box);
      const shown = items.filter(({ key }) => spots.has(key));
      expect(Math.max(...shown.map(({ rank }) => rank))).toBe(Math.max(...items.map(({ rank }) => rank)));
      shown
        .map(({ key }) => spots.get(key))
        .forEach((spot, index, all) => {
          const before = all[index - 1];
          expect(spot.top + spot.height).toBeLessThanOrEqual(box.height + 1e-6);
          expect(spot.column).toBeGreaterThanOrEqual(before?.column ?? 0);
          expect(spot.top).toBeGreaterThanOrEqual(
            before?.column === spot.column ? before.top + before.height : 0,
          );
        });
    }),
    { seed: 12 },
  );
});

describe('a file’s contents', () => {
  const LESSON = `
format: 1
id: forms
title: Forms
files: { mail: 0, note: null, list: null }
members: { a: {} }
text:
  en:
    values: { usd10: $10 }
    contents:
      mail: Welcome
      note: "Costs {price}\\nOn {day}"
      list: { swapped: "One\\n**Two**" }
`;
  const drawn = async (...args) => {
    const { labels } = await sessionOf(LESSON);
    const [file, value, form, wanted] = args;
    return linesOf(file, value, form, labels, wanted).map((line) =>
      [textIn(line), line.stands].filter(Boolean).join(' → '),
    );
  };

  test('show the entries that a write has erased', async () => {
    const { labels } = await sessionOf(LESSON);
    expect(erasedLines('note', { day: 'Friday' }, { price: 1 }, 'page', labels).map(textIn)).toEqual([
      'On Friday',
    ]);
    expect(erasedLines('note', { price: 2 }, { price: 1 }, 'page', labels)).toEqual([]);
  });

  test.each([
    [['other', { a: [1, 'b'] }, 'code'], ['{"a": [1, "b"]}']],
    [['other', { price: 'usd10' }], ['price: $10']],
    [
      ['other', ['x', '<b>'], 'list'],
      ['x', '<b>'],
    ],
    [['note', { price: 'usd10' }, 'document'], ['Costs $10']],
    [
      ['list', 'swapped', 'list'],
      ['One', 'Two → out'],
    ],
    [['list', 'unknown', 'list'], ['unknown']],
    [
      ['mail', 2, 'chat', 1],
      ['Welcome', 'Welcome → extra'],
    ],
  ])('%j', async (args, lines) => {
    expect(await drawn(...args)).toEqual(lines);
  });
});
