import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeLink } from '../../src/run/link.ts';
import { findMove } from '../../src/run/moments.ts';
import { play } from '../../src/run/run.ts';
import { readMarks } from '../../src/classroom/progress/file.ts';
import { isMark, markOf } from '../../src/classroom/progress/marks.ts';
import { orderOf } from '../../src/classroom/scorm/order.ts';
import { codeOf } from '../../src/classroom/scorm/code.ts';
import { packPlace, unpackPlace } from '../../src/classroom/scorm/location.ts';
import { reportOf, timespan } from '../../src/classroom/scorm/report.ts';
import { packMarks, unpackMarks } from '../../src/classroom/scorm/suspend-data.ts';
import { everyRun, folders, lessonIn } from '../lessons/course.js';
import { longLesson } from '../support/long-lesson.js';
import { challengesOf, predictionsOf } from '../support/marks.js';
import { revised } from '../support/revised-lesson.js';

const VERSION_1 = JSON.parse(readFileSync(new URL('../fixtures/progress-1.json', import.meta.url), 'utf8'));
const VERSION_2 = JSON.parse(readFileSync(new URL('../fixtures/scorm-2.json', import.meta.url), 'utf8'));
const course = folders.map(lessonIn);
const namesOf = (lesson) => [
  markOf.seen(lesson),
  markOf.finished(lesson),
  ...challengesOf(lesson),
  ...predictionsOf(lesson),
];
const allDone = (lessons) => Object.fromEntries(lessons.flatMap(namesOf).map((name) => [name, true]));
const NEW = { status: 'not attempted', score: '' };

test.each(course)('$id can store an answer to any prediction, under any params', (lesson) => {
  const asked = everyRun(lesson).flatMap(({ beats, scenarioId }) =>
    beats.filter(({ beat }) => beat.ask).map(({ beat }) => markOf.prediction(lesson, scenarioId, beat.id)),
  );
  const { marks } = orderOf(lesson);
  expect(marks).toEqual(expect.arrayContaining([...new Set(asked)]));
  expect(marks.filter((name) => !isMark(name, true))).toEqual([]);
});

test.each([
  ['', { problem: 'foreign' }],
  ['[]', { problem: 'foreign' }],
  [{ kind: 'other' }, { problem: 'foreign' }],
  [{ v: 2 }, { problem: 'newer' }],
  [{ v: '1' }, { problem: 'damaged', entry: 'v' }],
  [{ marks: [] }, { problem: 'damaged', entry: 'marks' }],
  [{ marks: { 'a:seen': true, 'a:finished': 1 } }, { problem: 'damaged', entry: 'a:finished' }],
  [{ marks: { constructor: true } }, { problem: 'damaged', entry: 'constructor' }],
  [{}, { marks: VERSION_1.file.marks }],
])('a progress file with %j reads as %j', async (change, result) => {
  const text = typeof change === 'string' ? change : JSON.stringify({ ...VERSION_1.file, ...change });
  expect(await readMarks(new Blob([text]))).toEqual(result);
});

describe('suspend_data', () => {
  test('of version 1 is read', () => {
    const { lesson, suspend_data, marks } = VERSION_1.scorm;
    expect(unpackMarks([lesson], suspend_data)).toEqual({ marks, isWhole: true });
  });

  test('gives back any marks of the course', () => {
    const anyMarks = fc.dictionary(fc.constantFrom(...course.flatMap(namesOf)), fc.boolean(), {
      maxKeys: 60,
    });
    fc.assert(
      fc.property(anyMarks, (marks) => {
        expect(unpackMarks(course, packMarks(course, marks))).toEqual({ marks, isWhole: true });
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test.each([
    ['the whole course', course],
    ['12,000 predictions with long Chinese ids', [longLesson(24, 500)]],
  ])('holds %s, fully done', (_, lessons) => {
    const data = packMarks(lessons, allDone(lessons));
    expect(data).toMatch(/^[ -~]{1,4096}$/);
    const { marks } = unpackMarks(lessons, data);
    expect(marks).toEqual(allDone(lessons));
    expect(reportOf(lessons, marks, NEW)).toMatchObject({
      'core.lesson_status': 'completed',
      'core.score.raw': '100',
    });
  });

  test('is cut at its limit, and completion and the score outlast the cut', () => {
    const lessons = [longLesson(30, 500)];
    const data = packMarks(lessons, allDone(lessons));
    expect(data).toHaveLength(4096);
    const { marks } = unpackMarks(lessons, data);
    expect(reportOf(lessons, marks, { status: 'incomplete', score: '100' })).toMatchObject({
      'core.lesson_status': 'completed',
      'core.score.raw': '100',
    });
  });

  test('of version 2 is read', () => {
    const { lesson, marks } = VERSION_1.scorm;
    expect(unpackMarks([lesson], VERSION_2.suspend_data)).toEqual({ marks, isWhole: true });
  });

  test.each([
    ['the course', course],
    ['a lesson of one’s own with 682 marks', [longLesson(17, 40)]],
  ])('of %s outlasts added and reordered questions, scenarios and lessons', (_, lessons) => {
    const marks = Object.fromEntries(lessons.flatMap(namesOf).map((name, index) => [name, index % 3 > 0]));
    const later = lessons.map(revised).reverse();
    const count = (edition) => edition.flatMap((lesson) => orderOf(lesson).marks).length;
    expect(count(later)).toBeGreaterThan(count(lessons));
    expect(unpackMarks(later, packMarks(lessons, marks))).toEqual({ marks, isWhole: true });
  });

  test('loses only the mark of a question that is gone, and says so', () => {
    const [before, after] = [[longLesson(1, 3)], [longLesson(1, 2)]];
    expect(unpackMarks(after, packMarks(before, allDone(before)))).toEqual({
      marks: allDone(after),
      isWhole: false,
    });
  });

  test('tells two marks apart even if their names have one code', () => {
    const lesson = { id: 'a', challenges: { c701006: {}, c1081868: {} } };
    const [first, second] = challengesOf(lesson);
    expect(codeOf(first)).toBe(codeOf(second));
    expect(unpackMarks([lesson], packMarks([lesson], { [first]: true })).marks).toEqual({ [first]: true });
  });

  test.each(['3 abc.def', '2 abc.def', '2 ???', '2', '1 ???', '{"a":1}'])(
    'of %s is not taken for progress',
    (data) => {
      expect(unpackMarks(course, data)).toEqual({ marks: {}, isWhole: false });
    },
  );
});

describe('lesson_location', () => {
  const lesson = longLesson(4, 5);
  const [scenario, { story }] = Object.entries(lesson.scenarios)[2];
  const set = { [Object.keys(lesson.params)[0]]: '快' };
  const link = { lesson: lesson.id, scenario, set, at: story[3].id, lang: 'zh-CN' };
  const run = play(lesson, link);
  const resumed = { ...link, at: String(findMove(run, link.at)) };

  test.each([
    ['the same lesson', [lesson]],
    ['a later edition among other lessons', [...course, revised(lesson)]],
  ])('keeps the scenario, options and step of a link that is too long, in %s', (_, lessons) => {
    expect(encodeLink(link).length).toBeGreaterThan(255);
    const location = packPlace(link, run);
    expect(location).toMatch(/^[ -~]{1,255}$/);
    expect(unpackPlace(lessons, location)).toEqual(resumed);
  });

  test.each(['~0,1,2,-1,5,01', VERSION_2.lesson_location])('of %s is read', (location) => {
    expect(unpackPlace([lesson], location)).toEqual(resumed);
  });

  test('names no place once its scenario is gone', () => {
    expect(unpackPlace([longLesson(2, 5)], packPlace(link, run))).toBeUndefined();
  });

  test('keeps a challenge, and starts it again if the learner’s moves do not fit', () => {
    const place = { lesson: 'agent-teams', challenge: 'find-the-race', lang: 'en' };
    const played = play(lessonIn(place.lesson), { ...place, moves: ['lead'] });
    const location = packPlace({ ...place, moves: Array(60).fill('lead'), at: '1' }, played);
    expect(unpackPlace(course.map(revised), location)).toEqual({ ...place, set: {}, at: '0' });
  });

  test('keeps the settings that fit, and goes to the start if some do not', () => {
    const names = Array.from({ length: 100 }, (_, index) => `p${index}`);
    const wide = { ...lesson, params: Object.fromEntries(names.map((name) => [name, ['a', 'b']])) };
    const changed = { ...link, set: Object.fromEntries(names.map((name) => [name, 'b'])) };
    const location = packPlace(changed, play(wide, changed));
    expect(location.length).toBeLessThanOrEqual(255);
    const kept = Object.fromEntries(names.slice(0, 38).map((name) => [name, 'b']));
    expect(unpackPlace([wide], location)).toEqual({ ...link, set: kept, at: '0' });
  });

  test.each([
    '',
    'lesson=gone',
    'lesson=agent-teams&at=gone',
    '~99,0,0,-1,0,',
    '~x',
    '*',
    '*zzzzzz,,,en,0,',
    'page 3',
  ])('of "%s" names no place', (location) => expect(unpackPlace(course, location)).toBeUndefined());
});

test.each(['completed', 'passed', 'failed'])('a status of %s is left alone', (status) => {
  expect(Object.keys(reportOf(course, {}, { status, score: '' }))).not.toContain('core.lesson_status');
});

describe('the score', () => {
  const scoreOf = (marks) => reportOf([lessonIn('agent-teams')], marks, NEW)['core.score.raw'];

  test('is not sent before anything on the main path has been answered', () => {
    expect(reportOf([{ id: 'a' }], {}, NEW)).toEqual({ 'core.lesson_status': 'incomplete' });
    expect(reportOf(course, { 'agent-teams:seen': true }, NEW)).toEqual({
      'core.lesson_status': 'incomplete',
    });
    expect(scoreOf({ 'agent-teams:challenge:bad-post': true })).toBeUndefined();
  });

  test('is 0 after a first answer that is wrong', () => {
    expect(scoreOf({ 'agent-teams:prediction:send-update:check': false })).toBe('0');
    expect(scoreOf({ 'agent-teams:tried:no-messages': true })).toBe('0');
  });

  test('has a point for each of the six questions and the one challenge on lesson 1’s main path', () => {
    expect(scoreOf({ 'agent-teams:challenge:no-messages': true })).toBe('14');
  });
});

test('session time counts hours past a day', () => {
  expect([999, 61_000, 90_061_000].map(timespan)).toEqual(['0000:00:00', '0000:01:01', '0025:01:01']);
});
