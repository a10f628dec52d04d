// What the scene, the ending and the timeline make of format 2.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../src/export/image/picture.ts';
import { plain } from '../../src/locale/sentence.ts';
import { contentOf } from '../../src/player/content.ts';
import { findingsOf } from '../../src/player/guide/findings.ts';
import { standingsOf } from '../../src/player/scene/board/standing.ts';
import { demeanourOf } from '../../src/player/scene/team/mood.ts';
import { threadsOf } from '../../src/player/scene/threads/plan.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { draw } from '../../src/player/timeline/drawing/draw.ts';
import { castOf } from '../../src/player/timeline/layout/cast.ts';
import { againstTime } from '../../src/player/timeline/layout/model-time.ts';
import { pairOf } from '../../src/player/timeline/layout/pair.ts';
import { planOf } from '../../src/player/timeline/layout/plan.ts';
import { shapesOf } from '../../src/player/timeline/layout/shapes.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { sceneOf } from './sessions.js';
import { loadExample } from '../support/lesson-text.js';
import { does, lessonOf } from '../support/play.js';
import { randomTeams } from '../support/random-teams.js';

const ROOM = { width: 928, height: 200, em: 14 };

async function open(lesson, link, language = 'en') {
  const loaded = typeof lesson === 'string' ? loadExample(lesson) : lessonOf({ format: 2, ...lesson });
  return new Session(await contentOf(loaded, language), { at: 'end', ...link });
}
const planFor = ({ run, content }, room = ROOM) => planOf(run, castOf(run, content), room);
const textsOf = ({ labels }) => labels.map(({ text }) => text);
const drawn = (session) => draw(planFor(session), { head: session.cursor });
const ofKind = ({ run }, kind) => shapesOf(run).shapes.filter((shape) => shape.kind === kind);
const looksOf = (session, member) => {
  const { mood, status, sign } = demeanourOf(session, member, sceneOf(session));
  return [mood, status, sign?.icon];
};
const findingsAt = ({ run, labels, ui }) => findingsOf(run, labels, ui.ending);

const ORPHANED = { set: { fix: 'with' }, moves: ['worker1', 'worker1', 'worker1:stop'] };
const HASTY = { set: { workers: '2', jobs: '2', timeouts: 'early' } };

describe('the scene', () => {
  test('does not blame a broken rule on whoever moved last', async () => {
    const members = { bank: does({ add: { paid: 1 } }) };
    const session = await open({
      files: { paid: 1 },
      always: { once: { atMost: [{ file: 'paid' }, 1] } },
      members,
    });
    expect(looksOf(session, 'bank')).toEqual(['alert', 'adds', undefined]);
    expect(session.script.headline).toBe('A rule is broken');
  });

  test('tells a member that is to come, that arrives, that has left and that was stopped apart', async () => {
    const members = { a: does({ spawn: { from: 'b' } }), b: { absent: true, ...does({ exit: true }) } };
    const looks = async (link) => looksOf(await open({ members }, link), 'b');
    expect(await looks({ at: '1' })).toEqual(['absent', 'not here yet', undefined]);
    expect(await looks({ at: '2' })).toEqual(['alert', 'arrives', 'plus']);
    expect(await looks({})).toEqual(['exited', 'has left', 'door']);
    expect(await looks({ moves: ['a', 'a', 'b:stop'] })).toEqual(['stopped', 'stopped', 'bolt']);
  });

  test('shows a wait before and as it runs out, and the task of an owner who has stopped', async () => {
    const session = await open('orphaned-claim', { ...ORPHANED, at: '3' });
    expect(looksOf(session, 'lead')).toEqual(['waiting', 'waiting', 'clock']);
    expect(standingsOf(session)[0]).toMatchObject({ text: 'its holder has stopped', orphaned: true });
    session.next();
    expect(looksOf(session, 'lead')).toEqual(['working', 'tires of waiting', 'clock']);
  });

  test('joins the members and locks of a deadlock in a ring', async () => {
    const session = await open('two-locks');
    const next = new Map(threadsOf(session, sceneOf(session)).map(({ from, to }) => [from, to]));
    const ring = ['context:ann', 'lock:stock', 'context:bo', 'lock:prices', 'context:ann'];
    expect(ring.slice(0, -1).map((place) => next.get(place))).toEqual(ring.slice(1));
    expect(session.script.headline).toBe('Deadlock');
  });

  test('draws every letter of a group send', async () => {
    const crew = { 'm<n>': { each: { n: { to: 5 } }, group: 'crew' } };
    const session = await open({ members: { a: does({ send: { to: 'crew' } }), ...crew } }, { at: '2' });
    expect(threadsOf(session, sceneOf(session))).toHaveLength(5);
  });

  test('has no card for a name before it is computed', async () => {
    const { inventory } = sceneOf(
      await open({ members: { a: { knows: { n: 'f' }, ...does({ lock: '$n' }, { write: { $n: 1 } }) } } }),
    );
    expect(inventory).toMatchObject({ files: ['f'], locks: ['f'] });
  });
});

describe('the ending', () => {
  test('names the broken rule, and the limit that a file has passed', async () => {
    expect(plain(findingsAt(await open('worker-pool', HASTY)).truth)).toBe(
      'The rule “no-job-runs-twice” is broken. job1: expected at most 1, but got 2.',
    );
  });

  test('names who waits for which lock', async () => {
    expect(plain(findingsAt(await open('two-locks', { scenario: 'dead-holder' })).record)).toBe(
      '“Price list” is held by Ann and wanted by Bo.',
    );
  });

  test('does not count an optional task as left undone', async () => {
    expect(plain(findingsAt(await open('busy-desk')).record)).toMatch(/^3 of 3 tasks done/);
  });
});

describe('the timeline', () => {
  test('gives each lock a lane, and a deadlock room after the last move', async () => {
    const session = await open('two-locks');
    const { lanes, axis } = planFor(session);
    const boxOf = (key) => drawn(session).figures.find((figure) => figure.key === key).target.box;
    const [hold, wait] = ['hold:bo:stock:1', 'wait:bo:1'].map(boxOf);
    expect((hold.top + hold.bottom) / 2).toBe(lanes.y('lock:stock'));
    expect(wait.right - (lanes.left + axis.head(session.cursor))).toBeGreaterThan(10 * ROOM.em);
  });

  test('does not give a deadlock away before it happens', async () => {
    const session = await open('two-locks');
    expect(textsOf(drawn(session))).toContain('waits in vain for Stock list');
    session.back();
    expect(textsOf(drawn(session)).join()).not.toContain('in vain');
  });

  test('marks a lock by name where locks get no lanes', async () => {
    const session = await open('two-locks');
    const plan = planFor(session, { ...ROOM, height: 70 });
    expect(plan.lanes.rows).toEqual(['ann', 'bo']);
    expect(textsOf(draw(plan, { head: session.cursor }))).toContain('locks Price list');
  });

  test('ends a bar where its owner stops, and an abandoned one where it is released', async () => {
    expect(ofKind(await open('orphaned-claim', ORPHANED), 'bar').slice(0, 3)).toMatchObject([
      { member: 'worker1', from: 2, to: 3 },
      { member: 'worker1', from: 3, to: 5, orphaned: true },
      { member: 'worker2', task: 'build', attempt: 2, after: undefined, completed: true },
    ]);
  });

  test.each([
    [
      'worker-pool',
      HASTY,
      ['believes that “job1” is still its task', 'wait runs out', 'breaks “no-job-runs-twice”'],
    ],
    ['leaked-slots', { set: { fix: 'with' } }, ['not here yet', 'starts Helper1', 'arrives', 'leaves']],
    ['busy-desk', { at: '24' }, ['lost: nobody is “manager”', '3 in the queue', 'its swap is refused']],
    ['two-locks', { scenario: 'dead-holder' }, ['stopped', 'Ann is gone, and holds it']],
  ])('of %s, saved as a picture, has words for what is new', async (name, link, words) => {
    expect(textsOf(pictureOf(await open(name, link)).drawing)).toEqual(expect.arrayContaining(words));
  });

  test('in model time, a wait is as long as the lock is held, in whatever order the moves were played', async () => {
    const moves = [...Array(7).fill('ann'), 'bo'];
    const session = await open('two-locks', { scenario: 'one-order', moves });
    expect(ofKind(session, 'wait')).toEqual([]);
    const { figures } = draw(againstTime(planFor(session), session.run, []), { head: session.cursor });
    const [hold, wait] = ['hold:ann:prices:1', 'delay:bo:1'].map(
      (key) => figures.find((figure) => figure.key === key).target.box,
    );
    expect([wait.left, wait.right]).toEqual([hold.left, hold.right]);
  });

  test('in model time, a wait is in vain only from the moment at which the holder stops', async () => {
    const session = await open('two-locks', { scenario: 'dead-holder' });
    const drawing = draw(againstTime(planFor(session), session.run, []), { head: session.cursor });
    expect(
      textsOf(drawing)
        .filter((text) => text.startsWith('waits'))
        .sort(),
    ).toEqual(['waits for Price list', 'waits in vain for Price list']);
  });

  test('of any team, alone, paired or in model time, is made of real numbers and distinct keys', async () => {
    const { content } = await open('two-locks');
    const sound = fc.property(randomTeams(), fc.nat(100), (source, percent) => {
      const lesson = { ...source, limit: 40 };
      const run = play(lesson);
      const plan = planFor({ run, content });
      const paired = pairOf([run, play(lesson, { moves: [], exact: true })], content, ROOM)[0].plan;
      for (const each of [plan, paired, againstTime(plan, run, [])]) {
        for (const head of [lastMove(run), (lastMove(run) * percent) / 100]) {
          const { figures, labels } = draw(each, { head, playhead: true });
          expect(JSON.stringify(figures.map(({ parts }) => parts))).not.toMatch(/NaN|Infinity|null/);
          for (const list of [figures, labels])
            expect(new Set(list.map(({ key }) => key)).size).toBe(list.length);
        }
      }
    });
    fc.assert(sound, { seed: 13, numRuns: 60 });
  });
});
