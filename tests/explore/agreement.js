// What must hold of any search: the reduced one agrees with the full one, and every schedule does what it says.
import assert from 'node:assert/strict';
import { firstLoop } from '../../src/run/loop.ts';
import { explore } from '../../src/explore/search.ts';
import { initialState } from '../../src/model/initial.ts';
import { mapTable } from '../../src/model/json.ts';
import { stateKey } from '../../src/model/key.ts';
import { outcomeOf } from '../../src/model/outcome.ts';
import { step } from '../../src/model/step.ts';
import { replay } from '../../src/run/frames.ts';
import { ownEntries } from '../support/random-runs.js';

/** Each outcome with the length of its schedule. One that is endless need not be the shortest. */
export const lengths = ({ outcomes }) =>
  Object.fromEntries(
    Object.entries(outcomes).map(([ending, { schedule }]) => [
      ending,
      ending === 'endless' || schedule.length,
    ]),
  );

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

function assertReplays(model, { outcomes, broken }, { faults = 0, maxStates }) {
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

/** Every state of rest, with the fewest moves that reach it. Few outcomes differ, so this is the sharper test. */
function statesOfRest(model, { nodes, edges }) {
  const via = new Map(edges.toReversed().map((edge) => [edge.to, edge]));
  const states = [initialState(model)];
  const stateAt = (id) => (states[id] ??= step(model, stateAt(via.get(id).from), via.get(id).entry).state);
  // The reduced search may merge states that differ only in what a member will never use.
  const inUse = (state) => (member) => {
    const context = member.life !== 'alive' || state.broken.length > 0 ? {} : member.context;
    return { ...member, context, mailbox: [] };
  };
  const fewest = {};
  for (const [id, { ending, depth }] of nodes.entries()) {
    if (!ending || ending === 'endless') continue;
    fewest[
      stateKey(model, { ...stateAt(id), members: mapTable(stateAt(id).members, inUse(stateAt(id))) })
    ] ??= depth;
  }
  return fewest;
}

/** Returns both results. Where a limit cuts the full search, only the schedules can be checked. */
export function assertAgreement(model, options) {
  const [reduced, full] = [false, true].map((full) => explore(model, { ...options, full, graph: true }));
  for (const result of [reduced, full]) assertReplays(model, result, options);
  if (full.complete) {
    assert(reduced.complete);
    assert.deepEqual(lengths(reduced), lengths(full));
    assert.deepEqual(Object.keys(reduced.broken), Object.keys(full.broken));
    assert.deepEqual(statesOfRest(model, reduced.graph), statesOfRest(model, full.graph));
  }
  return { reduced, full };
}
