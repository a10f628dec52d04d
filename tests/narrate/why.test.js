// How the failures that a search finds are told.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { examplesIn, isFailure } from '../../src/grade/verdict.ts';
import { LANGUAGES } from '../../src/locale/language.ts';
import { Explainer } from '../../src/narrate/explainer.ts';
import { play } from '../../src/run/run.ts';
import { folders, lessonIn } from '../lessons/course.js';
import { loadExample } from '../support/lesson-text.js';
import { randomLessons } from '../support/random-lessons.js';
import { randomTeams } from '../support/random-teams.js';

const course = folders.map(lessonIn);
const builtIn = (name) => course.find(({ id }) => id === name);

function explained(lesson, choice, options) {
  const run = play(lesson, choice);
  return new Explainer(run, 'en').explained(explore(run.model, options));
}

const SEND_UPDATE = [
  'Backend writes API reply = {"display_name":"Ada"}.',
  'Before it has sent field = display_name, Backend marks “Build the API” completed.',
  'Frontend starts its turn with an empty mailbox, so it still has field = name.',
  'Backend sends field = display_name, which comes too late for Frontend.',
  'Frontend writes Page code = name.',
  'So the goal is missed: “name” in “API reply” is nothing instead of Ada.',
];

test('the race of Send update is told from the moves that caused it', () => {
  const { pass, fail } = explained(builtIn('agent-teams'), { scenario: 'send-update' }).outcomes;
  expect([pass.why, fail.why]).toEqual([undefined, SEND_UPDATE]);
});

test('a fault that plays no part is left out, and one that does is told', () => {
  const told = (scenario) =>
    explained(builtIn('agent-teams'), { scenario }, { faults: 1, faultKinds: ['drop'] }).outcomes.fail;
  const idle = told('send-update');
  expect(idle.schedule).toContainEqual(expect.stringMatching(/:drop$/));
  expect(idle.why.toSorted()).toEqual(SEND_UPDATE.toSorted());
  expect(told('send-first').why).toContainEqual(expect.stringMatching(/to Frontend is lost: .*display_name/));
});

test('a lost update names the stale copy and the clause of the goal', () => {
  const set = { workers: 2, jobs: 2, merge: 'overwrite' };
  expect(explained(loadExample('worker-pool'), { set }).outcomes.fail.why.slice(-3)).toEqual([
    'Worker1 writes main = {"job1":true}.',
    'Going by its old copy of main, Worker2 writes main = {"job2":true}.',
    'So the goal is missed: “job1” in “main” is nothing instead of yes.',
  ]);
});

test('a broken rule ends on the rule and its values', () => {
  const set = { workers: 2, jobs: 2, timeouts: 'early' };
  const { why } = explained(loadExample('worker-pool'), { set }).broken['no-job-runs-twice'];
  expect(why).toContain('Lead takes “job1” from Worker1 and puts it back on the board.');
  expect(why.at(-1)).toBe('That breaks the rule “no-job-runs-twice”: “job1” is 2, which is more than 1.');
});

test('a stall says which step an `if` skipped, and who waits for what', () => {
  expect(explained(loadExample('nested-permission')).outcomes.stalled.why.slice(-3)).toEqual([
    expect.stringMatching(/^Because “mine” is nothing instead of yes, Screen skips this step: Send/),
    'Human waits in vain for “prompt”.',
    'Nobody can move, and work is left: “command”.',
  ]);
});

test('a loop says what repeats', () => {
  const { why } = explained(builtIn('worker-verifier'), { scenario: 'no-limit' }).loop;
  expect(why).toContainEqual(expect.stringMatching(/^Verifier fails “Write the note”/));
  expect(why.at(-1)).toMatch(/^Moves \d+ to \d+ leave everything as it was/);
});

test('a pass without a goal is doubted if a check failed, or mail was lost', () => {
  expect(explained(loadExample('no-goal')).failedChecks.smoke.why.at(-1)).toContain('“smoke” has failed');
  const run = play(loadExample('hang-is-pass'));
  expect(new Explainer(run, 'en').why(explore(run.model).outcomes.pass.schedule).slice(0, 2)).toEqual([
    'The message from Rev to W is lost: ok = yes.',
    'W waits in vain for “ok”.',
  ]);
});

describe('every failure is told in one to eight whole sentences, in each language', () => {
  function countTold(run, options) {
    const failures = examplesIn(explore(run.model, options)).filter(isFailure);
    for (const language of LANGUAGES)
      for (const failure of failures) {
        const why = new Explainer(run, language).why(failure.schedule, failure);
        expect(why.length).toBeGreaterThan(0);
        expect(why.length).toBeLessThanOrEqual(8);
        expect(why.filter((text) => /undefined|\[object|\{[a-z]+\}|[^.。]$/.test(text))).toEqual([]);
      }
    return failures.length;
  }

  test.each(course)('in $id', (lesson) => {
    const runs = Object.keys(lesson.scenarios).map((scenario) => play(lesson, { scenario }));
    const counts = runs.map((run) => countTold(run, { faults: 1, maxStates: 300 }));
    expect(Math.max(...counts)).toBeGreaterThan(0);
  });

  test.each([
    ['lessons', randomLessons({ tasks: 2, turns: 2 })],
    ['teams', randomTeams()],
  ])('in random %s', (_, lessons) => {
    let told = 0;
    const tells = fc.property(fc.noBias(lessons), fc.nat(1), (lesson, faults) => {
      told += countTold(play(lesson, { moves: [], exact: true }), { faults, maxStates: 200 });
    });
    fc.assert(tells, { seed: 14, numRuns: 60 });
    expect(told).toBeGreaterThan(30);
  });
});
