// What must hold of any search: the reduced one agrees with the full one, and every schedule does what it says.
import assert from 'node:assert/strict';
import { aimedBy } from '../../src/explore/aim.ts';
import { Findings } from '../../src/explore/findings.ts';
import { Inquiry } from '../../src/explore/inquiry.ts';
import { scheduleTo } from '../../src/explore/space.ts';
import { respelt, twinsIn } from '../../src/explore/twins.ts';
import { canonical, mapTable } from '../../src/model/json.ts';
import { stateKey } from '../../src/model/key.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { step } from '../../src/model/step.ts';
import { movers } from '../../src/model/turns.ts';
import { replay } from '../../src/run/frames.ts';
import { firstLoop } from '../../src/run/loop.ts';
import { finish } from '../../src/run/work.ts';
import { ownEntries } from '../support/random-runs.js';

/** Each outcome with the length of its schedule, where that must be the shortest. */
export const lengths = ({ outcomes, broken }) =>
  mapTable(
    outcomes,
    ({ schedule }, ending) =>
      ending === 'endless' || (ending === 'fail' && Object.keys(broken).length > 0) || schedule.length,
  );

const gistOf = (result) => ({
  complete: result.complete,
  outcomes: lengths(result),
  broken: Object.keys(result.broken),
  failedChecks: Object.keys(result.failedChecks ?? {}),
  loops: 'loop' in result,
});

/** Tries the schedules from a state, without the search's help. */
function comesToRest(model, start, limit) {
  const seen = new Map([[stateKey(model, start), start]]);
  for (const state of seen.values()) {
    const entries = ownEntries(model, state);
    if (entries.length === 0) return true;
    if (seen.size > limit) break;
    for (const next of entries.map((entry) => step(model, state, entry).state)) {
      seen.set(stateKey(model, next), next);
    }
  }
  return false;
}

function assertFairLoop(model, schedule) {
  const frames = replay(model, schedule);
  const keys = frames.map(({ state }) => stateKey(model, state));
  const from = keys.indexOf(keys.at(-1));
  assert(from < schedule.length, 'the last move closes a round');
  for (const member of Object.keys(model.members)) {
    const moves = schedule.slice(from).some((entry) => entry.split(':')[0] === member);
    const waits = frames.slice(from).some(({ state }) => !movers(model, state).includes(member));
    assert(moves || waits, `${member} is passed over`);
  }
}

function assertReplays(model, { outcomes, broken, loop }, { faults = 0, maxStates }) {
  if (loop) assertFairLoop(model, loop.schedule);
  for (const [rule, { schedule }] of Object.entries(broken))
    assert(replay(model, schedule).at(-1).state.broken.includes(rule));
  for (const [ending, { schedule }] of Object.entries(outcomes)) {
    const frames = replay(model, schedule);
    const { state } = frames.at(-1);
    assert(schedule.filter((entry) => /^[^:]+:(?!choose)/.test(entry)).length <= faults);
    assert.equal(outcomeOf(model, state), ending === 'endless' ? 'running' : ending);
    if (ending !== 'endless') continue;
    assert(firstLoop(model, frames)?.to === frames.length - 1, 'the schedule closes a loop');
    assert(!comesToRest(model, state, maxStates), 'nothing comes to rest from the loop');
  }
}

/** A random run could meet what a faulty reduction has lost. */
class WalkFindings extends Findings {
  ended(state, outcome, way) {
    if (!way.isRandom) super.ended(state, outcome, way);
  }
}

function inquire(model, { faults = 0, maxStates = Infinity, ...aim }, full) {
  const question = { model, faults, isAimed: aimedBy(model, aim) };
  const inquiry = new Inquiry(question, { maxStates, maxBytes: Infinity }, new WalkFindings(model));
  finish(inquiry.run(full, []));
  return inquiry;
}

const statesOfRest = (model, { nodes }) =>
  nodes
    .filter(({ outcome }) => outcome && outcome !== 'running')
    .map((node) => replay(model, scheduleTo(node)).at(-1).state)
    .filter(({ broken }) => broken.length === 0);

const looksOf = ({ files, board, locks, members }) =>
  canonical({
    files: mapTable(files, ({ value }) => value),
    tasks: mapTable(board.tasks, ({ status }) => status),
    locks,
    members: mapTable(members, ({ life, mailbox }) => life === 'alive' && { hasMail: mailbox.length > 0 }),
  });

/** Each way in which a run can look at rest, with the fewest moves to it. Twins are exchanged in every way. */
function restsOf(states, twins = []) {
  const fewest = new Map();
  const pairs = twins.flatMap(([first, ...others]) => others.map((other) => [first, other]));
  function note(looks, moves) {
    if (fewest.get(looks) <= moves) return;
    fewest.set(looks, moves);
    for (const [a, b] of pairs)
      note(canonical(JSON.parse(respelt(looks, (name) => (name === a ? b : name === b ? a : name)))), moves);
  }
  for (const state of states) note(looksOf(state), state.moves);
  return fewest;
}

/** Few outcomes differ, so this is the sharper test. A goal that reads every file keeps them all in the keys. */
function assertSameRests(model, options, states) {
  const files = new Set(states.flatMap(({ files }) => Object.keys(files)));
  const reads = [...files].map((file) => ({ equal: [{ file }, { file }] }));
  const watched = { ...model, goal: { all: [model.goal ?? [], reads].flat() } };
  const twins = finish(twinsIn(watched, aimedBy(model, options)));
  const rests = restsOf(states);
  assert.deepEqual(restsOf(statesOfRest(watched, inquire(watched, options, false)), twins), rests);
  return rests.size;
}

/**
 * Returns both results, and the number of ways in which a run can look at rest.
 * Where a limit cuts the full search, only the schedules can be checked.
 */
export function assertAgreement(model, options = {}) {
  const whole = inquire(model, options, true);
  const [reduced, full] = [inquire(model, options, false).result(), whole.result()];
  for (const result of [reduced, full]) assertReplays(model, result, options);
  if (!full.complete) return { reduced, full };
  assert.deepEqual(gistOf(reduced), gistOf(full));
  return { reduced, full, rests: assertSameRests(model, options, statesOfRest(model, whole)) };
}
