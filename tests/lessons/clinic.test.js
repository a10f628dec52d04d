import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { judgeFix } from '../../src/grade/challenge.ts';
import { rightMoves } from '../../src/grade/point.ts';
import { play } from '../../src/run/run.ts';
import { lessonIn } from './course.js';
import { provesFixes, rejects } from './proofs.js';

const lesson = lessonIn('clinic');
const challenges = Object.entries(lesson.challenges);
const cases = lesson.path.filter((stop) => typeof stop === 'string');
const partsOf = (id) =>
  lesson.path.filter(({ challenge }) => challenge && lesson.challenges[challenge].scenario === id).length;

describe('the examination gives nothing away', () => {
  test('every case has a repair, which may be to change nothing unless it was seen to fail', () => {
    const repairs = challenges.map(([, challenge]) => challenge).filter(({ fix }) => fix);
    expect(repairs.map(({ scenario, mayBeSound }) => [scenario, mayBeSound === true])).toEqual(
      cases.map((id) => [id, play(lesson, { scenario: id }).outcome === 'pass']),
    );
  });

  test('the sound case ends like a flawed one, and has as many parts', () => {
    const passing = cases.filter((scenario) => play(lesson, { scenario }).outcome === 'pass');
    expect(passing).toEqual(['concert', 'moving']);
    expect(passing.map(partsOf)).toEqual([1, 1]);
  });

  test('the figures show no case', () => {
    expect(Object.values(lesson.figures).filter(({ scenario }) => cases.includes(scenario))).toEqual([]);
  });
});

test.each([
  ['fridge-moment', [4, 15]],
  ['bakery-moment', [11]],
  ['flight-moment', [7]],
  ['vet-moment', [6]],
  ['another-day-moment', [2, 5]],
])('%s accepts only the moves at fault', (challenge, moves) => {
  expect(rightMoves(lesson.challenges[challenge], play(lesson, { challenge }))).toEqual(moves);
});

test('the sign is also repaired by starting afresh after drawing', () => {
  const fix = { drafting: ['design-claimed', 'drawn', 'cleared', 'design-completed'] };
  expect(judgeFix(explore(play(lesson, { challenge: 'bakery-repair', fix }).model)).kind).toBe('solved');
});

provesFixes(lesson, [
  {
    title: 'the job number helps only if nothing of the buyer’s own goes with it',
    challenge: 'fridge-repair',
    change: ({ edit }) => edit('by-job', (step) => (step.set.reference = ['$job', '$number'])),
  },
  {
    title: 'counting under the lock helps only if it is the same lock',
    challenge: 'concert-repair',
    change: ({ edit }) => {
      edit('till-taken', (step) => (step.lock = 'till<n>'));
      edit('till-freed', (step) => (step.unlock = 'till<n>'));
    },
  },
  {
    title: 'the notebook helps only if the feedback has the right time',
    challenge: 'bakery-repair',
    change: ({ edit }) => edit('sign-judged', (step) => (step.verdict.feedback.opens = 'nine')),
  },
  {
    title: 'the move is sound only because the message has the size',
    scenario: 'moving',
    change: ({ edit }) => edit('size-sent', (step) => (step.send.facts.van = 'small')),
  },
  {
    title: 'the move is sound only because Mover waits for the message',
    scenario: 'moving',
    change: ({ edit }) => edit('hiring', (turn) => (turn.when = { ready: 'hire' })),
  },
  {
    title: 'reading the ticket helps only if the feedback names what is on it',
    challenge: 'flight-repair',
    change: ({ edit }) => edit('name-judged', (step) => (step.verdict.feedback.objection = '$passport')),
  },
  {
    title: 'freeing a lock helps only if it is the one that Scheduler needs',
    challenge: 'vet-repair',
    change: ({ edit }) => edit('freed-early', (step) => (step.unlock = 'door')),
  },
  {
    title: 'passing on a code helps only if it is the new one',
    scenario: 'flowers',
    set: { passes: 'both' },
    change: ({ edit }) => edit('order-sent', (step) => (step.send.facts.code = 'old-code')),
  },
]);

const unchanged = (reason) => ['it is sound as it is', {}, reason];

rejects(lesson, {
  'fridge-moment': [
    ['the claim', 'start:2', 'early:not-yet'],
    ['the first order', 'start:5', 'late:not-the-first-order'],
    ['the stop', 'recorded:1', 'late:not-the-stop'],
    ['handing the task on', 'freed', 'late:not-the-takeover'],
    ['the second order', 'freed:5', 'late:not-the-second-order'],
    ['the second delivery', 'freed:8', 'late:not-the-supplier'],
  ],
  'fridge-repair': [
    unchanged('goal'),
    ['complete first', { ordering: ['numbered', 'purchase-completed', 'ordered'] }, 'goal'],
    [
      'lock the order',
      {
        ordering: ['orders-taken', 'numbered', 'ordered', 'orders-freed', 'purchase-completed'],
      },
      'goal',
    ],
    [
      'note the job, and then the own number',
      { ordering: ['by-job', 'numbered', 'ordered', 'purchase-completed'] },
      'goal',
    ],
  ],
  'concert-repair': [
    unchanged('goal'),
    ['lock only the count', { selling: ['till-taken', 'counted', 'till-freed', 'issued'] }, 'goal'],
    ['issue before counting', { selling: ['till-taken', 'issued', 'counted', 'till-freed'] }, 'goal'],
  ],
  'bakery-moment': [
    ['the first fresh start', 'start:3', 'early:not-the-first-start'],
    ['the first draft', 'start:4', 'early:not-the-first-draft'],
    ['the feedback', 'start:8', 'early:not-the-feedback'],
    ['the second draft', 'sign-judged:4', 'late:not-the-second-draft'],
    ['the last verdict', 'end', 'late:not-the-last-verdict'],
  ],
  'bakery-repair': [
    unchanged('goal'),
    [
      'store the time after the fresh start',
      { drafting: ['design-claimed', 'cleared', 'stored', 'drawn', 'design-completed'] },
      'goal',
    ],
    ['say it twice', { proofing: ['sign-read', 'told-again', 'sign-judged'] }, 'goal'],
  ],
  'moving-repair': [
    [
      'send before completing',
      { surveying: ['survey-claimed', 'measured', 'size-sent', 'survey-completed'] },
      'stall',
    ],
    [
      'look at the furniture again',
      { hiring: ['hire-claimed', 'load-read', 'van-ordered', 'hire-completed'] },
      'needless',
    ],
  ],
  'flight-moment': [
    ['the wrong name', 'bought', 'early:not-the-slip'],
    ['the summary', 'bought:1', 'early:not-the-summary'],
    ['the receipt', 'handed-in', 'early:not-the-report'],
    ['the verdict', 'name-judged', 'late:not-the-verdict'],
  ],
  'flight-repair': [
    unchanged('goal'),
    ['reject the first try unseen', { comparing: ['name-judged', 'summary-read'] }, 'goal'],
    ['read the receipt', { comparing: ['receipt-read', 'name-judged'] }, 'goal'],
    ['judge with a fresh context', { comparing: ['refreshed', 'summary-read', 'name-judged'] }, 'goal'],
    [
      'read the ticket, and then the summary',
      { comparing: ['ticket-read', 'summary-read', 'name-judged'] },
      'goal',
    ],
  ],
  'vet-moment': [
    ['taking the lock', 'diary-taken', 'early:not-the-lock'],
    ['the entry', 'pet-entered', 'early:not-the-entry'],
    ['Scheduler’s start', 'scheduling', 'late:not-the-scheduler'],
  ],
  'vet-repair': [
    unchanged('stall'),
    ['ask again', { chasing: ['asked-again'] }, 'stall'],
    ['free the lock before replying', { confirming: ['diary-freed', 'replied', 'visit-completed'] }, 'stall'],
    [
      'free the lock in both turns',
      { asking: ['visit-claimed', 'diary-taken', 'diary-read', 'pet-entered', 'freed-early', 'asked'] },
      'stall',
    ],
    [
      'ask first, and write without the lock',
      {
        asking: ['visit-claimed', 'asked', 'diary-taken', 'diary-read', 'freed-early', 'pet-entered'],
        confirming: ['replied', 'visit-completed'],
      },
      'goal',
    ],
  ],
  'another-day-moment': [
    ['taking the lock', 'start:3', 'late:not-the-till'],
    ['the first ticket', 'start:6', 'late:not-the-first-ticket'],
    ['the second lock', 'start:8', 'late:not-the-wait'],
    ['the second ticket', 'start:9', 'late:not-the-second-ticket'],
  ],
});
