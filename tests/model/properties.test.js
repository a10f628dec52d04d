import fc from 'fast-check';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { eventsOf } from '../../src/model/events.ts';
import { mapTable } from '../../src/model/json.ts';
import { stateKey } from '../../src/model/key.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { step } from '../../src/model/step.ts';
import { canMove } from '../../src/model/turns.ts';
import {
  eventsIn,
  firstFrame,
  frameAfter,
  moverOf,
  replay,
  rotating,
  scheduleOf,
} from '../../src/run/frames.ts';
import { finish } from '../../src/run/work.ts';
import { timingOf } from '../../src/run/timing.ts';
import { modelOf } from '../support/play.js';
import { FACTS, FILES, randomLessons } from '../support/random-lessons.js';
import { ownEntries, randomRuns, walk } from '../support/random-runs.js';

const seed = 2;
// Making a run costs more than checking it, so the properties share theirs.
const runs = fc.sample(randomRuns(), { seed, numRuns: 400 });

/** Checks random runs. A check calls `saw` with each case that puts it to the test, and all of `cases` must occur. */
function always(cases, check, numRuns = runs.length) {
  const seen = new Set();
  const holds = (run) => void check(run, (name) => seen.add(name));
  try {
    runs.slice(0, numRuns).forEach(holds);
  } catch (error) {
    // The same seed finds the failure again, and shrinks it.
    fc.assert(fc.property(randomRuns(), holds), { seed, numRuns });
    throw error;
  }
  expect(cases.filter((name) => !seen.has(name))).toEqual([]);
}

/** The same, for each move of each run. Its events and refusals count as seen. */
function atEveryMove(cases, check, numRuns) {
  const checkRun = (run, saw) =>
    run.frames.slice(1).forEach((frame, index) => {
      for (const { type, code } of frame.events) saw(code ?? type);
      check({ ...run, ...frame, before: run.frames[index].state, member: moverOf(frame) }, saw);
    });
  always(cases, checkRun, numRuns);
}

const isDone = (task) => ['completed', 'verified'].includes(task?.status);
const startedBy = ({ before, state }) =>
  Object.keys(state.board.tasks).filter(
    (id) => state.board.tasks[id].owner && !before.board.tasks[id]?.owner,
  );

test('a move replays to the same state and events, and mutates nothing', () => {
  const cases = `created claimed completed unblocked sent delivered ignored read wrote noted forgot checked chose
    remembered restarted spoke adjourned proposed approved rejected preapproved reported inspected judged escalated
    ruled dropped duplicated misaddressed wiped stopped cannot-read cannot-write cannot-message no-tool out-of-turn`;
  always(cases.split(/\s+/), ({ model, frames }, saw) => {
    for (const { type, code } of eventsIn(frames)) saw(code ?? type);
    const schedule = scheduleOf(frames);
    const frozen = [firstFrame(freeze(model, true))];
    for (const entry of schedule) frozen.push(frameAfter(model, freeze(frozen.at(-1), true), entry));
    expect(JSON.stringify(frozen)).toBe(JSON.stringify(replay(model, schedule)));
  });
});

test('a task never changes owner, and never starts before its dependencies or the earlier batches', () => {
  atEveryMove(['already-claimed', 'blocked', 'dependency', 'batch'], (move, saw) => {
    const { lesson, before, state } = move;
    for (const [id, { owner }] of Object.entries(before.board.tasks)) {
      if (owner) expect(state.board.tasks[id].owner).toBe(owner);
    }
    for (const { after = [], batch } of startedBy(move).map((id) => lesson.tasks[id])) {
      const earlier = Object.keys(lesson.tasks).filter((id) => lesson.tasks[id].batch < batch);
      if (after.length > 0) saw('dependency');
      if (earlier.some((id) => !after.includes(id))) saw('batch');
      expect([...after, ...earlier].filter((id) => !isDone(before.board.tasks[id]))).toEqual([]);
    }
  });
});

test('a move changes no context or notebook but its mover’s', () => {
  atEveryMove(['sent', 'spoke', 'judged', 'misaddressed', 'wiped'], ({ before, state, member }) => {
    for (const other of Object.keys(state.members).filter((id) => id !== member)) {
      expect(state.members[other].context).toBe(before.members[other].context);
      expect(state.members[other].notebook).toBe(before.members[other].notebook);
    }
  });
});

test('what a member does depends on no other context, and on no file but one that it is reading', () => {
  const junk = (names) =>
    Object.fromEntries(names.map((name) => [name, { value: 'junk', source: {}, at: 0 }]));
  const check = ({ model, before, state, events, entry, member, step: played }) => {
    const reading = played?.kind === 'read' ? Object.values(played.args) : [];
    const perturb = (world) => ({
      ...world,
      files: { ...world.files, ...junk(FILES.filter((file) => !reading.includes(file))) },
      members: mapTable(world.members, (other, id) =>
        id === member ? other : { ...other, context: junk(FACTS), notebook: junk(FACTS) },
      ),
    });
    expect(canMove(model, perturb(before), member)).toBe(canMove(model, before, member));
    const altered = step(model, perturb(before), entry);
    expect(JSON.stringify([altered.events, perturb(altered.state)])).toBe(
      JSON.stringify([events, perturb(state)]),
    );
  };
  atEveryMove(['boundary', 'sent', 'read', 'wrote', 'checked', 'judged'], check, 150);
});

test('a message id enters a context once, unless the lesson turns that off', () => {
  always(['ignored', 'repeated'], ({ model, frames }, saw) => {
    const events = eventsIn(frames);
    const arrivals = eventsOf(events, 'delivered').map(({ member, message }) => `${member} ${message.id}`);
    if (eventsOf(events, 'ignored').length > 0) saw('ignored');
    if (new Set(arrivals).size === arrivals.length) return;
    saw('repeated');
    expect(model.oncePerId).toBe(false);
  });
});

test('nobody verifies their own receipt under an independent gate', () => {
  atEveryMove(['own-receipt', 'self-review', 'review'], ({ lesson, before, state, member }, saw) => {
    for (const [id, { status, receipt }] of Object.entries(state.board.tasks)) {
      if (status !== 'verified' || before.board.tasks[id].status === 'verified') continue;
      saw(receipt.from === member ? 'self-review' : 'review');
      if (lesson.tasks[id].verify.independent !== false) expect(receipt.from).not.toBe(member);
    }
  });
});

test('nothing starts without its owner’s approval', () => {
  always(['not-approved', 'approved start'], ({ lesson, frames }, saw) => {
    const events = eventsIn(frames);
    if (eventsOf(events, 'refused').some(({ code }) => code === 'not-approved')) saw('not-approved');
    for (const [task, { approval }] of Object.entries(lesson.tasks)) {
      const start = frames.findIndex(({ state }) => state.board.tasks[task]?.owner);
      if (start < 0 || !approval || approval.preapproved) continue;
      saw('approved start');
      const approvals = eventsOf(eventsIn(frames.slice(0, start)), 'approved', 'preapproved');
      expect(approvals).toContainEqual(expect.objectContaining({ task, member: approval.by }));
    }
  });
});

test('between two rulings, a task is returned no more often than its limit allows', () => {
  always(['used up'], ({ model, frames }, saw) => {
    const returns = mapTable(model.tasks, () => 0);
    for (const { type, task, status } of eventsOf(eventsIn(frames), 'judged', 'ruled')) {
      const { retries } = model.tasks[task].verify;
      if (type === 'ruled') returns[task] = 0;
      else if (status === 'returned') expect(++returns[task]).toBeLessThanOrEqual(retries);
      else if (status !== 'verified') {
        expect(returns[task]).toBe(retries);
        if (retries > 0) saw('used up');
      }
    }
  });
});

test('in model time, tasks follow their dependencies, and the total is never below the critical path', () => {
  always(['chain', 'tight'], ({ model, frames }, saw) => {
    const { spans, total, criticalPath } = timingOf(model, frames);
    const first = (id, holds) => spans[frames.findIndex(({ state }) => holds(state.board.tasks[id]))];
    for (const [id, { after }] of Object.entries(model.tasks)) {
      const claim = first(id, (task) => task?.owner);
      for (const earlier of claim ? after : [])
        expect(claim.start).toBeGreaterThanOrEqual(first(earlier, isDone).end);
    }
    expect(total).toBeGreaterThanOrEqual(criticalPath.length);
    if (criticalPath.tasks.length > 1) saw('chain');
    if (total > 0 && total === criticalPath.length) saw('tight');
  });
});

test('states with the same key have the same future', () => {
  const check = ({ model, frames, rolls }, saw) => {
    const future = (state) =>
      walk(model, rolls.slice(0, 20), { state, events: [] }).map((frame) => [
        frame.entry,
        frame.events.map(({ type, code, facts, files, status }) => [type, code, facts, files, status]),
        outcomeOf(model, frame.state),
        stateKey(model, frame.state),
      ]);
    const { state: fork } = frames[frames.length >> 2];
    const successors = (state) => ownEntries(model, state).map((entry) => step(model, state, entry).state);
    const states = [...frames.map(({ state }) => state), ...successors(fork).flatMap(successors)];
    const [firsts, lasts] = [states.toReversed(), states].map(
      (list) => new Map(list.map((state) => [stateKey(model, state), state])),
    );
    for (const [key, state] of firsts) {
      const twin = lasts.get(key);
      if (twin === state) continue;
      saw(twin.moves === state.moves ? 'another order' : 'a longer way');
      expect(future(twin)).toEqual(future(state));
    }
  };
  always(['another order', 'a longer way'], check, 60);
});

test('a lesson with no feature comes to rest, in any of the three outcomes', () => {
  const lessons = fc.sample(randomLessons({ members: 2, tasks: 1, features: [] }), { seed, numRuns: 100 });
  const outcomes = lessons.map((lesson) => {
    const model = modelOf(lesson);
    const frames = [firstFrame(model)];
    finish(rotating(model, frames, () => frames.length > 200));
    return outcomeOf(model, frames.at(-1).state);
  });
  expect(new Set(outcomes)).toEqual(new Set(['pass', 'fail', 'stalled']));
});
