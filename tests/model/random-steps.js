// Random steps of each kind, each with a member to play it and a state from a random run to play it in.
import fc from 'fast-check';
import { blockers } from '../../src/model/board.ts';
import { mapTable } from '../../src/model/json.ts';
import { FACTS, FEATURES, FILES } from '../support/random-lessons.js';
import { randomRuns, runsOf } from '../support/random-runs.js';
import { randomTeams } from '../support/random-teams.js';

const seed = 11;
const pick = (...items) => fc.constantFrom(...items);
const record = (entries) => fc.record(entries, { noNullPrototype: true });
const table = (key, item) => fc.dictionary(key, item, { maxKeys: 2, noNullPrototype: true });

const [fact, file] = [pick(...FACTS), pick(...FILES)];
const [member, task] = [pick('m1', 'm2', 'm3'), pick('t1', 't2')];
const known = fact.map((name) => `$${name}`);
const value = fc.oneof(pick(0, 1, { param: 'p' }, { owner: 't1' }), known, fc.tuple(known, known));
const facts = table(fact, value);
const belief = fc.oneof(record({ knows: fact }), record({ equal: fc.tuple(known, value) }));

export const ARGUMENTS = {
  create: fc.uniqueArray(task, { minLength: 1, maxLength: 2 }),
  claim: fc.oneof(task, task, pick({ from: 'jobs', as: 'x' })),
  complete: task,
  report: record({ task, facts }),
  propose: task,
  approve: task,
  reject: task,
  preapprove: task,
  inspect: task,
  escalate: task,
  send: record({ to: fc.oneof(member, member, pick('crew')), facts, everything: fc.boolean() }),
  read: table(fact, file),
  write: table(file, value),
  set: facts,
  forget: fc.subarray(FACTS),
  check: record({ name: pick('c', 'd'), value, expect: value }),
  work: pick('thinking'),
  choose: pick('p'),
  remember: facts,
  restart: pick(true),
  speak: facts,
  adjourn: pick(true),
  verdict: record({ task, pass: belief, feedback: facts }),
  decide: record({ task, ruling: pick('retry', 'accept', 'stop'), feedback: facts }),
  release: task,
  swap: record({ file, from: fc.oneof(value, pick(null)), to: value }),
  add: table(file, value),
  lock: file,
  unlock: file,
  exit: pick(true),
  spawn: record({ from: fc.oneof(member, pick('crew')), as: fact, facts }),
};

/** Steps with computed names, as a lesson spells them. In a random team, `job`, `who` and `y` hold names. */
export const COMPUTED = [
  { claim: '$job' },
  { claim: { from: '$job' } },
  { release: '$job' },
  { send: { to: '$who', facts: { x: 1 } } },
  { send: { to: { owner: '$job' }, facts: { x: 1 } } },
  { spawn: { from: '$who' } },
  { read: { x: '$y' } },
  { add: { $y: 1 } },
  { unlock: '$y' },
];

const HUGE = { value: 'x'.repeat(100_000), source: { kind: 'start', at: 0 } };
const FULL = Array(1000).fill({ id: 0, facts: {}, from: 'm1', at: 0, echoes: 0, readers: [] });

/** No short run comes near the limits on values and mailboxes, so some states are brought to them. */
const STRAINS = [{}, {}, { context: { x: HUGE, y: HUGE } }, { mailbox: FULL }];
const strained = (state, strain) => ({
  ...state,
  members: mapTable(state.members, (self) => ({ ...self, ...strain })),
});

const runs = [FEATURES, ['gates', 'briefs']].flatMap((features) =>
  fc.sample(randomRuns({ tasks: 2, features }), { seed, numRuns: 200 }),
);

const teams = fc.sample(runsOf(randomTeams()), { seed, numRuns: 60 });

/** States, grouped by how one of their tasks stands, so that rare cases are tried as often as common ones. */
const scenes = {};
for (const { model, frames } of runs) {
  const states = frames.map(({ state }) => state);
  for (const state of states) {
    for (const [task, { status, owner, arbiter }] of Object.entries(state.board.tasks)) {
      const waits = blockers({ tasks: model.tasks, board: state.board }, task).length > 0;
      const judgesItself = arbiter === owner && model.tasks[task].verify.independent;
      (scenes[[status, waits, judgesItself]] ??= []).push({ model, state, states });
    }
  }
}

scenes.teams = teams.flatMap(({ model, frames }) => {
  const states = frames.map(({ state }) => state);
  return states.map((state) => ({ model, state, states }));
});

export const teamTrialsOf = (step) =>
  scenes.teams.map(({ model, state, states }, index) => ({
    model,
    member: `m${(index % 3) + 1}`,
    step,
    state,
    other: states[(index * 7) % states.length],
  }));

/** `other` is another state of the same model. A step's `id` lets a scripted fault strike it. */
export function trialsOf(kind) {
  const trial = record({
    group: pick(...Object.values(scenes), scenes.teams, scenes.teams, scenes.teams),
    member,
    step: record({ kind: pick(kind), args: ARGUMENTS[kind], id: pick('plain', 'send0') }),
    strain: pick(...STRAINS),
    rolls: fc.tuple(fc.nat(), fc.nat()),
  });
  return fc
    .sample(fc.noBias(trial), { seed, numRuns: 1500 })
    .map(({ group, member, step, strain, rolls }) => {
      const { model, state, states } = group[rolls[0] % group.length];
      return { model, member, step, state: strained(state, strain), other: states[rolls[1] % states.length] };
    });
}
