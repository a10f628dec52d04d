// The kinds of random lesson on which the reduced search is compared with the full one.
import fc from 'fast-check';
import { modelOf } from '../support/play.js';
import { FEATURES } from '../support/random-lessons.js';
import { randomTeams } from '../support/random-teams.js';
import { assertAgreement } from './agreement.js';
import { randomModels } from './random-models.js';
import { randomTwins } from './random-twins.js';

const without = (...left) => FEATURES.filter((feature) => !left.includes(feature));
const STOP = { faults: 1, faultKinds: ['stop'], faultOn: ['crew'] };

/** Few lessons with every feature race, so most shapes leave out what keeps members from meeting. */
const FORMAT_1 = {
  'every feature': { tasks: 2, turns: 2 },
  'two members': { members: 2, tasks: 2 },
  'the core': { tasks: 1, turns: 2, features: [] },
  gates: { tasks: 1, turns: 2, features: ['gates', 'briefs'] },
  mail: { tasks: 1, turns: 2, features: without('repeat', 'permissions', 'gates', 'batches') },
  'four members': { members: 4, tasks: 2, turns: 1, features: ['faults', 'floor', 'notebook'] },
  'one fault': { members: 2, tasks: 1, turns: 2, faults: 1 },
  'one fault among three': { tasks: 1, turns: 1, faults: 1 },
  'two faults': { members: 2, tasks: 1, turns: 1, faults: 2 },
};

const TEAMS = {
  'every feature': { turns: 1 },
  locks: { turns: 1, features: ['locks', 'names', 'exit', 'queues'] },
  pools: { steps: 1, features: ['pool', 'names', 'exit'] },
  timeouts: { steps: 1, features: ['pool', 'timeouts', 'locks', 'repeat'] },
  queues: { steps: 2, features: ['queues', 'names', 'timeouts'] },
  loops: { members: 2, steps: 2, features: ['repeat', 'locks', 'rules', 'timeouts'] },
  'one fault': { members: 2, steps: 2, features: ['pool', 'locks', 'exit', 'timeouts', 'queues'], faults: 1 },
  'one stop': { turns: 1, features: ['pool', 'locks', 'exit', 'timeouts'], ...STOP },
};

const TWINS = {
  'every feature': { turns: 1, steps: 2 },
  'three of them': { copies: 2, turns: 1, steps: 1, features: ['pool', 'locks', 'names', 'exit'] },
  locks: { turns: 1, features: ['locks', 'names', 'rules'] },
  timeouts: { steps: 1, features: ['pool', 'timeouts', 'names'] },
  loops: { turns: 1, steps: 2, features: ['pool', 'repeat', 'locks', 'timeouts'] },
  'one fault': { turns: 1, steps: 1, features: ['pool', 'locks', 'queues'], faults: 1 },
  'one stop': { turns: 1, steps: 2, features: ['pool', 'locks', 'timeouts'], ...STOP },
};

const asModels = (lessons) => lessons.map((lesson) => modelOf(lesson));
const family = (title, shapes, modelsOf) =>
  Object.entries(shapes).map(([name, shape]) => ({
    ...shape,
    name: `${title}: ${name}`,
    models: modelsOf(shape),
  }));

export const SHAPES = [
  ...family('format 1', FORMAT_1, randomModels),
  ...family('teams', TEAMS, (shape) => asModels(randomTeams(shape))),
  ...family('twins', TWINS, (shape) => asModels(randomTwins(shape))),
  ...family('near-twins', TWINS, (shape) => asModels(randomTwins({ ...shape, near: true }))),
];

/** Throws at a disagreement. Counts the lessons whose full search ended, and which of them were reduced or loop. */
export function compare({ models, faults, faultKinds, faultOn }, sample) {
  const counts = { whole: 0, reduced: 0, loops: 0 };
  const agrees = fc.property(fc.noBias(models), (model) => {
    const { reduced, full } = assertAgreement(model, { faults, faultKinds, faultOn, maxStates: 600 });
    if (!full.complete) return;
    counts.whole++;
    if (reduced.states < full.states) counts.reduced++;
    if (full.loop) counts.loops++;
  });
  fc.assert(agrees, sample);
  return counts;
}
