// The tools as a learner uses them, through a session and without their views.
import { describe, expect, test } from 'vitest';
import { plain } from '../../src/locale/sentence.ts';
import { builtInIds, loadBuiltIn } from '../../src/player/content.ts';
import { noteOn } from '../../src/player/guide/notes.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { Bench, loadToolWords } from '../../src/player/tools/bench.svelte.ts';
import { nextMoveOf } from '../../src/player/tools/control/next-move.ts';
import { ownRuns } from '../../src/player/tools/runs.ts';
import { lastMove } from '../../src/run/run.ts';

const PREVIEW = { kind: 'check', name: 'preview' };
const SEND_FIRST = { 'api-turn': ['t1-claimed', 'api-written', 'sent', 't1-completed'] };

async function open(link, tool, { lesson = 'agent-teams', language = 'en' } = {}) {
  const session = new Session(await loadBuiltIn(lesson, language), link);
  const bench = new Bench(session, await loadToolWords(session.content));
  session.lab.equip(bench);
  if (tool) session.lab.open(tool);
  return { session, bench };
}

const runsOf = (session, bench) => ownRuns(session, bench.words).map(({ name }) => name);
const movesOf = (session, bench) =>
  Object.keys(session.run.model.members).map((member) => nextMoveOf(session, member, bench.words.control));

describe('Take control', () => {
  test('names each member’s next move, or what it waits for', async () => {
    const { session, bench } = await open({ at: 'update-sent' }, 'control');
    expect(movesOf(session, bench)).toEqual([
      { text: 'waits to hear “field in the code”' },
      { text: 'has nothing left to do' },
      { text: 'Write “Layout”', entry: 'frontend' },
    ]);
    session.fork('frontend');
    session.fork('frontend');
    expect(movesOf(session, bench)[2].text).toBe('Open the mailbox');
  });

  test.each(builtInIds.flatMap((lesson) => ['en', 'zh-CN'].map((language) => ({ lesson, language }))))(
    'has whole words for every move of $lesson in $language',
    async (which) => {
      const { session, bench } = await open({}, 'control', which);
      const texts = new Set();
      for (const scenario of Object.keys(session.run.lesson.scenarios)) {
        session.open({ scenario });
        for (let move = 0; move <= Math.min(lastMove(session.run), 60); move++) {
          session.seek(move);
          for (const { text } of movesOf(session, bench)) texts.add(text);
        }
      }
      expect(texts.size).toBeGreaterThan(5);
      expect([...texts].filter((text) => /^$|“”|undefined|\b0 /.test(text))).toEqual([]);
    },
  );

  test('Undo takes back one move, or all that ran by itself', async () => {
    const { session, bench } = await open({ at: 'update-sent' }, 'control');
    const { cursor } = session;
    session.fork('frontend:drop');
    expect(session.branches.outcomeOf(session.input)).toBeUndefined();
    bench.lead.act();
    expect(session.branches.outcomeOf(session.input)).toBe('fail');
    bench.steering.undo();
    expect(session.cursor).toBe(cursor + 1);
    bench.steering.undo();
    expect(session.cursor).toBe(cursor);
  });

  test('a branch belongs to its scenario and settings', async () => {
    const { session, bench } = await open({ scenario: 'send-update', at: 'update-sent' }, 'control');
    session.fork('frontend:drop');
    session.switchTo({ scenario: 'status-only' });
    expect(runsOf(session, bench)).toEqual(['As told']);
    session.switchTo({ scenario: 'send-update' });
    expect(runsOf(session, bench)).toEqual(['As told', 'Branch 1']);
    session.switchTo({ set: { field: 'name' } });
    expect(runsOf(session, bench)).toEqual(['As told']);
  });
});

test('a trail stays whole while the learner walks along it, and ends with its run', async () => {
  const { session, bench } = await open({ scenario: 'status-only', at: 'end' });
  session.askWhy(PREVIEW);
  const moves = session.traced.hops.map(({ move }) => move);
  const stops = [...new Set(moves)];
  expect(stops.length).toBeGreaterThan(3);
  session.seek(stops.at(-1));
  const visited = stops.map(() => (bench.lead.act(), session.cursor));
  expect(visited).toEqual(stops);
  expect(session.traced.hops.map(({ move }) => move)).toEqual(moves);
  session.switchTo({ scenario: 'send-update' });
  expect(session.traced).toBeUndefined();
});

describe('asking Why? throws away', () => {
  test('no search result, though another scenario does', async () => {
    const { session, bench } = await open({}, 'search');
    await bench.survey.start();
    bench.lead.act();
    session.askWhy(PREVIEW);
    session.lab.open('search');
    expect(bench.survey.opened.ending).toBe('fail');
    expect(session.traced).toBe(bench.survey.marks);
    session.switchTo({ scenario: 'send-first' });
    expect(bench.survey.examples).toEqual([]);
  });

  test('no hint and no verdict, though an edit ends the verdict', async () => {
    const { session, bench } = await open({ challenge: 'close-the-race' });
    bench.attempts.showHint();
    await bench.attempts.test();
    session.askWhy(PREVIEW);
    session.lab.open('challenges');
    expect([bench.attempts.hintsShown, bench.attempts.verdict]).toEqual([1, 'refuted']);
    session.open({ challenge: 'close-the-race', fix: SEND_FIRST });
    expect([bench.attempts.hintsShown, bench.attempts.verdict]).toEqual([1, undefined]);
  });
});

test('a fix that is edited while it is being tested gets no verdict', async () => {
  const { session, bench } = await open({ challenge: 'close-the-race', fix: SEND_FIRST });
  const testing = bench.attempts.test();
  bench.attempts.startOver();
  await testing;
  expect([bench.attempts.verdict, session.solved, session.input.fix]).toEqual([undefined, [], undefined]);
});

test('a change of param says that it put an attempt aside, and the attempt can be taken up again', async () => {
  const { session } = await open({ challenge: 'close-the-race', fix: SEND_FIRST });
  session.lab.close();
  session.switchTo({ set: { field: 'name' } });
  expect(plain(noteOn(session).text)).toMatch(/Your attempt is kept/);
  session.next();
  expect(session.leftAttempt).toBe(false);
  session.attempt('close-the-race');
  expect(session.input.fix).toEqual(SEND_FIRST);
});

test.each(['control', 'why', 'compare', 'search'])(
  '%s shows nothing while a question is open',
  async (tool) => {
    const { session, bench } = await open({ scenario: 'status-only', at: 'end' });
    session.askWhy(PREVIEW);
    session.lab.open(tool);
    session.seek(0);
    const shown = () => [bench.steering, bench.pair, session.traced, bench.lead].filter(Boolean);
    expect(shown()).not.toEqual([]);
    while (!session.predicting) expect(session.next()).toBe(true);
    expect(shown()).toEqual([]);
  },
);

test('a wrong prediction quotes an answer that is a sentence without running it into another', async () => {
  const { session } = await open({ at: 'start' }, undefined, { lesson: 'worker-verifier' });
  while (session.prompt?.ask?.about !== 'mailbox:verifier') expect(session.next()).toBe(true);
  session.respond(1);
  expect(plain(noteOn(session).text)).toMatch(/^Not quite\./);
  expect(plain(noteOn(session).text)).not.toMatch(/\p{Ll} It is refused/u);
});
