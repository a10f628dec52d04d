import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { loadLesson } from '../../src/lesson/load.ts';
import { STARTERS } from '../../src/lesson/starters/index.ts';
import { play } from '../../src/run/run.ts';
import { cured, expecting } from '../support/hints.js';
import { load } from '../support/lesson-text.js';

const FAILURES = {
  handover: { ending: 'fail', broken: [] },
  pool: { ending: 'fail', broken: [] },
  review: { ending: 'fail', broken: [] },
  lock: { ending: 'stalled', broken: [] },
  timeout: { ending: 'fail', broken: ['never-paid-twice'] },
};

function searched(text) {
  const { complete, outcomes, broken } = explore(play(load(text)).model);
  return { complete, endings: Object.keys(outcomes), broken: Object.keys(broken) };
}

describe.each(Object.entries(STARTERS))('the %s starter', (name, text) => {
  test('has no warning, and works as played', () => {
    const { lesson, warnings } = loadLesson({ name, text });
    expect(warnings).toEqual([]);
    expect(play(lesson).outcome).toBe('pass');
  });

  test('hides a failure that the search finds', () => {
    const { ending, broken } = FAILURES[name];
    expect(searched(text)).toEqual({ complete: true, endings: ['pass', ending], broken });
  });

  test('is cured by following its hint', () => {
    expect(searched(cured(text))).toEqual({ complete: true, endings: ['pass'], broken: [] });
  });

  test('offers an expectation that only the cure meets', () => {
    expect(unmetExpectations(load(expecting(text)))).toHaveLength(1);
    expect(unmetExpectations(load(expecting(cured(text))))).toEqual([]);
  });
});
