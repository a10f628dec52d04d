// A fault that a lesson scripts, which stops a member at a named step.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/search.ts';
import { assertAgreement } from '../explore/agreement.js';
import { does, lessonOf, modelOf, run2 } from '../support/play.js';
import { randomTeams } from '../support/random-teams.js';

const faults = [{ on: 'fatal', stop: true }];

describe('a scripted stop', () => {
  test('lets its step take effect, and no step after it', () => {
    const members = {
      a: does({ id: 'fatal', send: { to: 'b', facts: { x: 1 } } }, { write: { f: 1 } }),
      b: {},
    };
    const { state, frames } = run2({ members, faults });
    expect(frames[2].events.map(({ type }) => type)).toEqual(['sent', 'stopped', 'turn-ended']);
    expect([state.members.a.life, state.members.b.context.x.value, state.files]).toEqual(['stopped', 1, {}]);
  });

  test.each([
    ['is refused', { unlock: 'l' }, 'alive'],
    ['is skipped', { lock: 'm', if: { equal: [0, 1] } }, 'alive'],
    ['is an exit', { exit: true }, 'exited'],
  ])('stops nobody if its step %s', (_, step, life) => {
    const members = { a: does({ id: 'fatal', ...step }), b: does({ lock: 'l' }) };
    expect(run2({ members, faults }).state.members.a.life).toBe(life);
  });

  test('strikes in every order that the search tries, with no fault allowed', () => {
    const members = {
      a: does({ id: 'fatal', lock: 'l' }, { unlock: 'l' }),
      b: does({ lock: 'l' }, { unlock: 'l' }),
    };
    const outcomesWith = (parts) =>
      Object.keys(explore(modelOf(lessonOf({ format: 2, members, ...parts }))).outcomes).sort();
    expect([{}, { faults }].map(outcomesWith)).toEqual([['pass'], ['pass', 'stalled']]);
  });

  test('is seen by the reduced search to race with whoever asks who is alive', () => {
    const members = {
      a: does({ id: 'fatal', set: { x: 1 } }),
      b: { turns: [{ when: { alive: 'a' }, do: [{ write: { f: 1 } }] }] },
    };
    const model = modelOf(lessonOf({ format: 2, members, faults, goal: { equal: [{ file: 'f' }, 1] } }));
    expect(Object.keys(assertAgreement(model, {}).reduced.outcomes).sort()).toEqual(['fail', 'pass']);
  });

  test('leaves the reduced and the full search in agreement on random teams', () => {
    const teams = randomTeams({ turns: 1, features: ['pool', 'locks', 'exit', 'timeouts'] });
    const agrees = fc.property(fc.noBias(teams), fc.nat(), (lesson, pick) => {
      const model = structuredClone(modelOf(lesson));
      const steps = model.members.m2.turns[0].do;
      steps[pick % steps.length].id = 'fatal';
      assertAgreement({ ...model, faults }, { maxStates: 600 });
    });
    fc.assert(agrees, { seed: 13, numRuns: 25 });
  });
});
