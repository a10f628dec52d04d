// Challenges on a pool: aimed faults, added turns, sound teams, moves to point at and rules to break.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { inputOf, unsoundChallenges } from '../../src/grade/challenge-answers.ts';
import { faultsOf, judgeBreak, judgeFix } from '../../src/grade/challenge.ts';
import { judgePoint, rightMoves } from '../../src/grade/point.ts';
import { scheduleOf } from '../../src/run/frames.ts';
import { decodeLink, encodeLink } from '../../src/run/link.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { expectProblems, loadMarked } from '../lesson/loading.js';
import { examplePath, lessonText, load, loadExample } from '../support/lesson-text.js';
import { withMessage } from '../support/problems.js';

const lesson = loadExample('mailing');
const viaLink = (input) => play(lesson, decodeLink(encodeLink(input)));
const flawsOf = (flawed) =>
  unsoundChallenges(flawed)
    .map(withMessage)
    .map(({ path, message }) => [path.at(-1), message]);
const flawsWith = (id, change) =>
  flawsOf({ ...lesson, challenges: { [id]: { ...lesson.challenges[id], ...change } } });

test('the example loads without a warning, and its challenges are as they declare', () => {
  expect(loadMarked(readFileSync(examplePath('mailing'), 'utf8')).warnings).toEqual([]);
  expect(flawsOf(lesson)).toEqual([]);
});

describe('a fix under aimed faults', () => {
  const id = 'outlive-a-worker';
  const challenge = lesson.challenges[id];
  const judge = (fix, faults = faultsOf(challenge)) =>
    judgeFix(explore(viaLink({ challenge: id, fix }).model, faults));

  test.each([
    ['no change', {}, 'stalled', []],
    ['a safe repeat alone', { work: challenge.solution.work }, 'stalled', []],
    ['a timeout alone', { rescue: ['put-back'] }, 'fail', ['mailed-once']],
  ])('%s is refuted by a worker that stops, in a run that a link replays', (_, fix, ending, broken) => {
    const { schedule } = judge(fix);
    const run = viaLink({ challenge: id, fix, moves: schedule });
    expect(schedule.filter((entry) => entry.includes(':'))).toEqual([
      expect.stringMatching(/^worker\d:stop$/),
    ]);
    expect([run.outcome, run.frames.at(-1).state.broken]).toEqual([ending, broken]);
  });

  test('the verdict depends on how many faults there are, and on whom they strike', () => {
    expect(judge(challenge.solution).kind).toBe('solved');
    expect(judge({}, { ...faultsOf(challenge), faultOn: ['lead'] }).kind).toBe('solved');
    expect(flawsWith(id, { faults: 2 })).toEqual([['solution', expect.stringContaining('`stalled`')]]);
  });

  test('an added turn has a copy for each value, and an edit reaches every member of a pool', () => {
    const { members } = viaLink({ challenge: id, fix: challenge.solution }).model;
    expect(members.lead.turns.map((turn) => [turn.timeout, turn.do[0].args])).toEqual([
      [true, 'welcome'],
      [true, 'invoice'],
    ]);
    for (const worker of [members.worker1, members.worker2])
      expect(worker.turns.map((turn) => turn.do.map((step) => step.id))).toEqual([challenge.solution.work]);
    expect(play(lesson, { challenge: id }).model.members.lead.turns).toEqual([]);
  });
});

test('a turn offered to a group goes to each of its members, after their own', () => {
  const crew = load(
    lessonText(
      `members:
  a: { group: crew, turns: [{ id: own, do: [{ work: a }] }] }
  b: { group: crew }
  c: { turns: [{ do: [{ work: c }] }] }
goal: { not: { alive: crew } }
challenges:
  c: { fix: { leave: { for: crew, do: [{ id: left, exit: true }] } }, solution: { leave: [left] }, wrong: {} }`,
      2,
    ),
  );
  const { members } = play(crew, { challenge: 'c', fix: { leave: ['left'] } }).model;
  expect(Object.values(members).map(({ turns }) => turns.map(({ id }) => id))).toEqual([
    ['own', 'leave'],
    ['leave'],
    [undefined],
  ]);
  expect(flawsOf(crew)).toEqual([]);
});

test.each([
  [
    'leave-it',
    { mayBeSound: false, wrong: { work: ['claimed', 'locked', 'mailed', 'finished'] } },
    'leave-it',
    'solved by doing nothing',
  ],
  ['leave-it', { solution: lesson.challenges['leave-it'].wrong }, 'solution', 'already works in every order'],
  ['leave-it', { wrong: { work: ['claimed', 'mailed', 'finished'] } }, 'wrong', 'this solves'],
  ['outlive-a-worker', { solution: {} }, 'solution', 'ends in `stalled`'],
  ['find-the-move', { point: 'finished' }, 'point', "none of the run's 8 moves"],
  [
    'find-the-move',
    { point: ['work', 'claimed', 'mailed', 'freed', { 'count:timed-out': 1 }] },
    'point',
    'every move',
  ],
])('`check` finds the flaw of %s with %j', (id, change, key, message) => {
  expect(flawsWith(id, change)).toContainEqual([key, expect.stringContaining(message)]);
});

describe('pointing at a move', () => {
  const run = play(lesson, { challenge: 'find-the-move' });
  const movesWith = (type) =>
    run.frames.flatMap(({ events }, move) => (events.some((event) => event.type === type) ? move : []));

  test('the run keeps the order of the story, and none of its words', () => {
    expect(scheduleOf(run.frames)).toEqual(scheduleOf(play(lesson, { scenario: 'hasty' }).frames));
    expect([run.beats, run.story, run.asTold]).toEqual([[], [], false]);
  });

  test.each([
    ['freed', 'released'],
    ['mailed', 'added'],
    [{ 'owner:welcome': { not: null } }, 'claimed'],
    [{ 'countBy:lead:timed-out': { atLeast: 1 } }, 'timed-out'],
    [{ 'breaks:mailed-once': true }, 'broke'],
    [{ 'owner:welcome': null }, 'released'],
  ])('%j marks each move with the event `%s`', (point, type) => {
    expect(movesWith(type)).not.toEqual([]);
    expect(rightMoves({ point }, run)).toEqual(movesWith(type));
  });

  test('the right move follows the run, and any other is too early or too late', () => {
    const challenge = lesson.challenges['find-the-move'];
    const verdicts = (played) => [3, 4, 5].map((move) => judgePoint(challenge, played, move));
    expect(verdicts(run)).toEqual(['early', 'solved', 'late']);
    const slower = play(lesson, {
      scenario: 'hasty',
      moves: ['worker1', 'worker1', 'worker1', 'lead', 'lead'],
    });
    expect(verdicts(slower)).toEqual(['early', 'early', 'solved']);
  });

  test('a run that never ends is cut where a list can still show it', () => {
    const body = 'members: { a: { turns: [{ repeat: true, do: [{ id: s, work: a }] }] } }';
    const endless = load(lessonText(`${body}\nchallenges: { c: { point: s } }`, 2));
    expect([lastMove(play(endless, { challenge: 'c' })), lastMove(play(endless))]).toEqual([200, 2000]);
  });
});

test('a challenge to break one rule is not solved by another bad end', () => {
  const { solution, ...challenge } = lesson.challenges['mail-twice'];
  const run = viaLink(inputOf(lesson, 'mail-twice', solution));
  const aimedAt = (rule) => judgeBreak({ ...challenge, break: { [`breaks:${rule}`]: true } }, run);
  expect(['mailed-once', 'in-order'].map(aimedAt)).toEqual(['solved', 'missed']);
});

describe('an author’s mistakes', () => {
  const withChallenge = (challenge, format = 2) =>
    lessonText(
      `challenges: { c: { ${challenge} } }
tasks: { t: {} }
members:
  a: { turns: [{ id: work, do: [{ id: one, work: a }] }, { id: twin, do: [{ id: two, work: a }] }] }
  b: { turns: [{ id: twin, do: [{ id: three, work: b }] }] }`,
      format,
    );
  const fixing = (keys) => `${keys}, solution: {}, wrong: {}`;
  const offering = (turn) => fixing(`fix: { new: { ${turn} } }`);

  test.each([
    [fixing('fix: {}, ▸faultOn: [a]'), 'add `faults`'],
    [fixing('fix: {}, faults: 1, faultOn: [▸crew]'), 'no member or group of members `crew`'],
    [fixing('fix: {}, faults: 1, faultKinds: [▸crash]'), 'crash'],
    [fixing('fix: { ▸twin: null }'), 'several turns have the id `twin`'],
    [fixing('fix: { ▸work: { for: b, do: [] } }'), 'several turns have the id `work`'],
    [fixing('fix: { ▸new: { for: a, do: [{ work: a }] } }'), 'give each step of the turn `new` an id'],
    [offering('for: ▸ghost, do: []'), 'no member or group of members `ghost`'],
    [offering('for: a, when: { done: ▸u }, do: []'), 'no task `u`'],
    [offering('for: a, each: { n: [u] }, do: [{ id: s, release: ▸<n> }]'), 'no task `u`'],
    [offering('for: a, each: { n: { to: { param: ▸p } } }, do: []'), 'no param `p`'],
    [offering('for: a, do: [▸{ id: s, create: [t] }]'), 'cannot add one'],
    [offering('for: a, each: { n: [1] }, do: [▸{ id: s<n>, work: a }]'), 'no variable in its id'],
    ['point: ▸four', 'no moment `four`'],
    ['point: [one, { ▸owner:u: null }]', 'no task `u`'],
    ['point: one, why: [{ if: { ▸outcom: fail }, say: No. }]', 'no probe `outcom`'],
    ['break: { ▸breaks:r: true }, solution: [], wrong: []', 'no rule `r`'],
    ['break: { broken: [▸r] }, solution: [], wrong: []', 'no rule `r`'],
  ])('%s is located', (challenge, message) => expectProblems(withChallenge(challenge), message));

  test.each(['▸point: one', fixing('fix: {}, ▸mayBeSound: true'), offering('▸for: a, do: []')])(
    '%s needs format 2',
    (challenge) => expectProblems(withChallenge(challenge, 1), 'write `format: 2`'),
  );
});
