// Failures from public reports, written with their real mechanism. Each lesson declares its failure and its cure.
import { expect, test } from 'vitest';
import { examplePath } from '../support/lesson-text.js';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { explore } from '../../src/explore/search.ts';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { eventsIn, replay } from '../../src/run/frames.ts';
import { modelOf } from '../support/play.js';

const STOP = { faults: 1, faultKinds: ['stop'], faultOn: ['workers'] };

test.each([
  ['false-timeout', 'fail', 'timed-out', 'accept-late', {}],
  ['orphaned-claim', 'stalled', 'stopped', 'with', STOP],
  ['leaked-slots', 'stalled', 'none-left', 'with', {}],
])('%s can end as %s, by way of %s, and its fix works in every order', (name, ending, cause, fix, faults) => {
  const { lesson, warnings } = readLesson(examplePath(name));
  expect([warnings, unmetExpectations(lesson)]).toEqual([[], []]);

  const model = modelOf(lesson);
  const frames = replay(model, explore(model, faults).outcomes[ending].schedule);
  expect(eventsIn(frames).map(({ type, code }) => code ?? type)).toContain(cause);

  const { complete, outcomes } = explore(modelOf(lesson, { fix }), { ...faults, full: true });
  expect([complete, Object.keys(outcomes)]).toEqual([true, ['pass']]);
});
