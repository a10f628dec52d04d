// A scenario or challenge that another has replaced.
import { expect, test } from 'vitest';
import { Achievement } from '../../src/classroom/progress/achievement.ts';
import { reportOf } from '../../src/classroom/scorm/report.ts';
import { packMarks, unpackMarks } from '../../src/classroom/scorm/suspend-data.ts';
import { idsOf, offeredChallenges, offeredScenarios } from '../../src/lesson/offered.ts';
import { play } from '../../src/run/run.ts';
import { lessonText, load } from '../support/lesson-text.js';
import { challengesOf, predictionsOf } from '../support/marks.js';
import { expectProblems } from './loading.js';

const lessonWith = ({ path = '[new]', scenario = 'new', challenge = 'better' } = {}) =>
  lessonText(`members: { ann: { turns: [{ do: [{ id: wrote, write: { page: 1 } }] }] } }
path: ${path}
scenarios:
  new: { story: &story [{ id: guess, play: [wrote], ask: { say: Q, about: 'file:page', options: [1, 2] } }] }
  old: { story: *story, replacedBy: ${scenario} }
challenges:
  worse: { break: { outcome: fail }, solution: [], wrong: [], replacedBy: ${challenge} }
  better: { break: { outcome: fail }, solution: [], wrong: [] }`);
const lesson = load(lessonWith());

test('is not offered, and still opens', () => {
  expect([offeredScenarios(lesson), offeredChallenges(lesson)].map(idsOf)).toEqual([['new'], ['better']]);
  expect(play(lesson, { scenario: 'old' }).scenarioId).toBe('old');
  expect(play(lesson, { challenge: 'worse' }).outcome).toBe('pass');
});

test('is not asked of a learner', () => {
  expect([...predictionsOf(lesson), ...challengesOf(lesson)]).toEqual([
    'sample:prediction:new:guess',
    'sample:challenge:better',
  ]);
});

test('passes on what was earned in it', () => {
  const marks = { 'sample:challenge:worse': true, 'sample:prediction:old:guess': true };
  expect(reportOf([lesson], marks, { status: '', score: '' })['core.score.raw']).toBe('100');
  expect(new Achievement(lesson, { ...marks, 'sample:played:old': true })).toMatchObject({
    solved: ['better'],
    played: ['new'],
  });
  expect(unpackMarks([lesson], packMarks([lesson], marks))).toEqual({ marks, isWhole: true });
});

test('does not overrule an answer given in its replacement', () => {
  const marks = { 'sample:prediction:old:guess': false, 'sample:prediction:new:guess': true };
  expect(new Achievement(lesson, marks).predictions).toEqual({ right: 1, answered: 1, open: 0 });
});

test.each([
  [{ path: '[new, ▸old]' }, '`old` has been replaced'],
  [{ path: '[new, { challenge: ▸worse }]' }, '`worse` has been replaced'],
  [{ scenario: '▸old' }, '`old` has been replaced'],
  [{ scenario: '▸nwe' }, 'no scenario `nwe`'],
  [{ challenge: '▸beter' }, 'did you mean `better`?'],
])('%o is a located error', (keys, message) => {
  expectProblems(lessonWith(keys), message);
});
