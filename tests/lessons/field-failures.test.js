// What the lesson's own expectations cannot say, because it is about every schedule.
import { expect, test } from 'vitest';
import { initialState } from '../../src/model/initial.ts';
import { stateKey } from '../../src/model/key.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { step } from '../../src/model/step.ts';
import { movers } from '../../src/model/turns.ts';
import { landingIn } from '../../src/player/landing.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { lessonIn } from './course.js';

const lesson = lessonIn('field-failures');
const runOf = (scenario, fix) => play(lesson, { scenario, set: { fix } });

/** How the schedules end, with `loop` for one that comes back to a state that it has been in. */
function endings(model) {
  const found = new Set();
  const seen = new Set();
  function visit(state, path) {
    const key = stateKey(model, state);
    if (path.includes(key)) found.add('loop');
    if (seen.has(key)) return;
    seen.add(key);
    const members = movers(model, state);
    if (members.length === 0) found.add(outcomeOf(model, state));
    for (const member of members) visit(step(model, state, member).state, [...path, key]);
  }
  visit(initialState(model), []);
  return [...found].sort();
}

test.each([
  ['long-turn', ['fail', 'pass']],
  ['wrong-name', ['stalled']],
  ['duplicates', ['fail']],
  ['never-completed', ['stalled']],
  ['lost-edit', ['fail', 'pass']],
  ['compaction', ['stalled']],
  ['thanks-loop', ['loop']],
])('without its fix, %s can end in %j and nothing else', (scenario, expected) => {
  expect(endings(runOf(scenario, 'without').model)).toEqual(expected);
});

test.each(Object.keys(lesson.scenarios))('with its fix, %s passes in every schedule', (scenario) => {
  expect(endings(runOf(scenario, 'with').model)).toEqual(['pass']);
});

test('turning the fix on while Publisher waits lands on the caption that tells of the fix', () => {
  const [run, fixed] = ['without', 'with'].map((fix) => runOf('never-completed', fix));
  const { move } = landingIn(fixed, { run, cursor: lastMove(run), place: 'waiting' }, true);
  expect(fixed.beats.find(({ at }) => at === move)?.beat.id).toBe('comparing');
});

test('each round of the thanks loop is told in the same state', () => {
  const { model, frames, beats } = runOf('thanks-loop', 'without');
  const rounds = beats.filter(({ beat }) => ['woken', 'again', 'and-again'].includes(beat.id));
  const [first, ...later] = rounds.map(({ at }) => stateKey(model, frames[at].state));
  expect(later).toEqual([first, first]);
});

test('checking mail between steps would not stop every late correction', () => {
  const { model } = runOf('long-turn', 'without');
  expect(endings({ ...model, delivery: 'between-steps' })).toContain('fail');
});
