// What a learner earned in release 0.1.0, and where they left off, wherever it was kept.
import { describe, expect, test, vi } from 'vitest';
import { decodeLink } from '../../src/run/link.ts';
import { findMove } from '../../src/run/moments.ts';
import { play } from '../../src/run/run.ts';
import { Achievement } from '../../src/classroom/progress/achievement.ts';
import { browserKeeper } from '../../src/classroom/progress/browser-keeper.ts';
import { readMarks } from '../../src/classroom/progress/file.ts';
import { markOf } from '../../src/classroom/progress/marks.ts';
import { unpackPlace } from '../../src/classroom/scorm/location.ts';
import { reportOf } from '../../src/classroom/scorm/report.ts';
import { packMarks, unpackMarks } from '../../src/classroom/scorm/suspend-data.ts';
import { memoryStorage } from '../support/memory-storage.js';
import { revised } from '../support/revised-lesson.js';
import { course, lessons, recorded, recordedText } from './recorded.js';

const { marks } = recorded('progress-file.json');
const EDITIONS = [
  ['as it is', (lesson) => lesson, course],
  ['after a revision', revised, course.map(revised).reverse()],
];
const isPrediction = (name) => name.includes(':prediction:');

test('a browser’s storage gives every mark', () => {
  vi.stubGlobal('localStorage', memoryStorage(recorded('local-storage.json')));
  expect(browserKeeper.read()).toEqual({ marks, unreadable: {} });
});

test('a progress file gives every mark', async () => {
  expect(await readMarks(new Blob([recordedText('progress-file.json')]))).toEqual({ marks });
});

test.each(Object.keys(marks).filter((name) => /:(prediction|challenge):/.test(name)))(
  '%s is still to the learner’s credit, once',
  (name) => {
    const { predictions, solved } = new Achievement(lessons[name.split(':')[0]], { [name]: true });
    expect([predictions.right, solved.length]).toEqual(isPrediction(name) ? [1, 0] : [0, 1]);
  },
);

test('a question that the release counted in four scenarios counts once, though it is no longer asked', () => {
  const retired = Object.entries(marks).filter(([name]) => name.endsWith(':api-done'));
  expect(retired).toHaveLength(4);
  const { predictions } = new Achievement(lessons['agent-teams'], Object.fromEntries(retired));
  expect(predictions).toMatchObject({ right: 1, answered: 1 });
});

test('the lessons that were finished stay so, though their main paths are new', () => {
  const released = course.filter((lesson) => markOf.finished(lesson) in marks);
  const finished = Object.fromEntries(released.map((lesson) => [markOf.finished(lesson), true]));
  expect(released).toHaveLength(6);
  expect(reportOf(released, finished, { status: 'incomplete', score: '' })).toEqual({
    'core.lesson_status': 'completed',
  });
});

describe.each(EDITIONS)('suspend_data, in the course %s', (_, _edit, course) => {
  const { everyMark, everyPredictionWrong, oneMark } = recorded('suspend-data.yaml');

  test('gives every mark', () => {
    expect(unpackMarks(course, everyMark)).toEqual({ marks, isWhole: true });
  });

  test('still completes the released lessons', () => {
    const released = course.filter(({ id }) => markOf.seen({ id }) in marks);
    const report = reportOf(released, unpackMarks(course, everyMark).marks, { status: '', score: '100' });
    expect(report).toMatchObject({ 'core.lesson_status': 'completed', 'core.score.raw': '100' });
  });

  test('keeps every mark when it is written again', () => {
    const written = packMarks(course, unpackMarks(course, everyMark).marks);
    expect(written).toMatch(/^2 /);
    expect(unpackMarks(course, written)).toEqual({ marks, isWhole: true });
  });

  test('gives every wrong prediction', () => {
    const wrong = Object.fromEntries(Object.keys(marks).map((name) => [name, !isPrediction(name)]));
    expect(unpackMarks(course, everyPredictionWrong)).toEqual({ marks: wrong, isWhole: true });
  });

  test.each(Object.entries(oneMark))('gives %s alone', (name, data) => {
    expect(unpackMarks(course, data)).toEqual({ marks: { [name]: true }, isWhole: true });
  });
});

describe.each(EDITIONS)('lesson_location, in the course %s', (_, edit, course) => {
  const locations = recorded('locations.yaml');
  const placeOf = (link) => {
    const run = play(lessons[link.lesson], link);
    const { lesson, challenge, lang } = link;
    return {
      lesson,
      challenge,
      lang,
      scenario: run.scenarioId,
      params: run.params,
      move: findMove(run, link.at),
    };
  };

  test.each(Object.entries(locations.course))('%s resumes the course', (location, link) => {
    expect(placeOf(unpackPlace(course, location))).toEqual(placeOf(decodeLink(link)));
  });

  test.each(Object.entries(locations.alone))('resumes a package of %s alone', (id, places) => {
    const [[location, link]] = Object.entries(places);
    expect(placeOf(unpackPlace([edit(lessons[id])], location))).toEqual(placeOf(decodeLink(link)));
  });
});
