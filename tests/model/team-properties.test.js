// What holds of every run of a lesson in format 2.
import fc from 'fast-check';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import phrases from '../../src/locale/compiled/all/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { holds } from '../../src/model/evaluate.ts';
import { eventsOf } from '../../src/model/events.ts';
import { lockWaits } from '../../src/model/locks.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { step } from '../../src/model/step.ts';
import { movers } from '../../src/model/turns.ts';
import { worldView } from '../../src/model/view.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import { eventsIn, firstFrame, frameAfter, moverOf, scheduleOf } from '../../src/run/frames.ts';
import { play } from '../../src/run/run.ts';
import { timingOf } from '../../src/run/timing.ts';
import { trace } from '../../src/run/why.ts';
import { runsOf } from '../support/random-runs.js';
import { randomTeams } from '../support/random-teams.js';

const runs = fc.sample(fc.noBias(runsOf(randomTeams())), { seed: 13, numRuns: 250 });
const moves = runs.flatMap(({ model, frames }) =>
  frames
    .slice(1)
    .map((frame, index) => ({ ...frame, model, before: frames[index].state, member: moverOf(frame) })),
);

test('the runs have every new event and refusal', () => {
  const seen = moves.flatMap(({ events }) => events.map(({ type, code }) => code ?? type));
  const cases = `timed-out released broadcast swapped added locked unlocked spawned exited broke stopped
    nothing-ready changed not-holder none-left no-such-task`;
  expect([...new Set(seen)]).toEqual(expect.arrayContaining(cases.split(/\s+/)));
});

test('a replay is exact, and mutates nothing', () => {
  for (const { model, frames } of runs) {
    const frozen = [firstFrame(freeze(model, true))];
    for (const entry of scheduleOf(frames))
      frozen.push(frameAfter(model, freeze(frozen.at(-1), true), entry));
    expect(JSON.stringify(frozen)).toBe(JSON.stringify(frames));
  }
});

test('a lock has one holder, from when it is taken until that member frees it', () => {
  for (const { frames } of runs) {
    const holders = {};
    for (const { type, lock, member } of eventsOf(eventsIn(frames), 'locked', 'unlocked')) {
      expect(type === 'locked' ? (holders[lock] ?? member) : holders[lock]).toBe(member);
      holders[lock] = type === 'locked' ? member : undefined;
    }
    expect(frames.at(-1).state.locks).toEqual(holders);
  }
  expect(moves.some(({ model, state }) => lockWaits(model, state).length > 0)).toBe(true);
});

test('a member that is not alive never moves', () => {
  const lives = new Set();
  for (const { model, state } of moves) {
    for (const [member, { life }] of Object.entries(state.members)) {
      if (life === 'alive') continue;
      lives.add(life);
      expect(movers(model, state)).not.toContain(member);
    }
  }
  expect(lives).toEqual(new Set(['absent', 'exited', 'stopped']));
  for (const { model, frames } of runs) {
    const { state } = frames.at(-1);
    for (const member of Object.keys(state.members).filter((id) => state.members[id].life !== 'alive'))
      for (const entry of [member, `${member}:claim:t1`]) expect(() => step(model, state, entry)).toThrow();
  }
});

test('a move changes no context but its mover’s, or that of a member it spawns', () => {
  for (const { before, state, member, events } of moves) {
    const changed = Object.keys(state.members).filter(
      (id) => state.members[id].context !== before.members[id].context,
    );
    const allowed = [member, ...eventsOf(events, 'spawned').map(({ newcomer }) => newcomer)];
    expect(changed.filter((id) => !allowed.includes(id))).toEqual([]);
  }
});

test('a late timeout starts only when every other move would be one too', () => {
  const late = moves.filter(
    ({ model, events }) => model.timeouts === 'late' && eventsOf(events, 'timed-out').length > 0,
  );
  expect(late.length).toBeGreaterThan(10);
  for (const { model, before } of late) {
    for (const member of movers(model, before))
      expect(eventsOf(step(model, before, member).events, 'timed-out')).toHaveLength(1);
  }
});

test('a state is broken exactly where a rule does not hold, and is then the last', () => {
  for (const { model, state } of moves) {
    const unmet = Object.keys(model.always).filter((id) => !holds(model.always[id], worldView(model, state)));
    expect(state.broken).toEqual(unmet);
    if (unmet.length > 0) expect([outcomeOf(model, state), movers(model, state)]).toEqual(['fail', []]);
  }
});

test('every run can be told in each language, timed and traced', () => {
  for (const { lesson, frames } of runs.slice(0, 120)) {
    const run = play({ ...lesson, limit: 1 }, { moves: scheduleOf(frames), exact: true });
    for (const words of Object.values(phrases)) {
      const narrator = new Narrator(run, {}, words);
      const told = [...frames.keys()].map((move) => plain(narrator.caption(move)));
      expect(told.filter((text) => !text || /undefined|\[object|\$/.test(text))).toEqual([]);
    }
    expect(timingOf(run.model, frames).spans).toHaveLength(frames.length);
    for (const [name, { at }] of Object.entries(frames.at(-1).state.files))
      expect(trace(run, { kind: 'file', name }).hops.at(-1).move).toBe(at);
  }
});
