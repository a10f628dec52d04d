// Random lessons in format 2. They use the names of random-lessons.js, and two groups: `jobs` and `crew`.
import fc from 'fast-check';
import { lessonOf } from './play.js';

const TEAM_FEATURES = ['pool', 'names', 'locks', 'exit', 'spawn', 'timeouts', 'queues', 'rules', 'repeat'];

const pick = (...items) => fc.constantFrom(...items);
const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
const record = (entries) => fc.record(entries, { noNullPrototype: true });
const rarely = (item) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, item);
const oneEntry = (key, item) => fc.tuple(key, item).map((entry) => Object.fromEntries([entry]));
const oneOfEach = (entries) =>
  fc.oneof(...Object.entries(entries).map(([key, item]) => record({ [key]: item })));

/** `members` is an exact count, and `turns` and `steps` are upper bounds. The fact `job` may hold a task, and `who` a member. */
export function randomTeamParts({ members = 3, turns = 2, steps = 3, features = TEAM_FEATURES } = {}) {
  const ids = Array.from({ length: members }, (_, index) => `m${index + 1}`);
  const given = (feature, entries) => (features.includes(feature) ? entries : {});
  const orComputed = (plain, ...computed) => pick(...plain, ...(features.includes('names') ? computed : []));

  const task = orComputed(['t1', 't2'], '$job');
  const tasks = orComputed(['t1', 't2', 'jobs'], '$job');
  const team = orComputed([...ids, 'crew'], '$who');
  const [file, lock] = [orComputed(['f', 'g'], '$y'), orComputed(['f', 'g'], '$y')];
  const bit = pick(0, 1);
  const value = pick(0, 1, '$x', { owner: 't1' });
  const facts = fc.oneof(record({ x: value }), record({ y: pick('f', 'g') }), record({ who: pick(...ids) }));

  const send = record({ to: fc.oneof(team, orComputed(ids, { owner: 't1' })), facts });
  const step = fc.oneof(
    record({ send }),
    oneOfEach({ send, read: record({ x: file }), write: oneEntry(file, value), set: facts }),
    oneOfEach({
      swap: record({ file, from: pick(0, '$x', null), to: value }),
      add: oneEntry(file, bit),
      ...given('pool', {
        claim: fc.oneof(task, pick({ from: 'jobs', as: 'job' })),
        complete: task,
        release: task,
      }),
      ...given('exit', { exit: pick(true) }),
      ...given('spawn', { spawn: record({ from: team, as: pick('who'), facts }) }),
    }),
    ...Object.values(given('locks', { locks: oneOfEach({ lock, unlock: lock }), more: record({ lock }) })),
  );

  const test = oneOfEach({
    knows: pick('x'),
    received: pick('x', 'y'),
    atLeast: pick(['$x', 1]),
    ...given('pool', {
      ready: tasks,
      done: tasks,
      status: fc.tuple(task, pick('in_progress')),
      equal: pick([{ owner: 't1' }, 'm1']),
    }),
    ...given('exit', { alive: team }),
  });
  const when = fc.oneof(test, record({ not: test }), oneOfEach({ all: some(test, 2), any: some(test, 2) }));
  const job = some(step, 1).map((middle) => ({
    when: { ready: 'jobs' },
    do: [{ claim: { from: 'jobs', as: 'job' } }, ...middle, { complete: '$job' }],
  }));
  const free = record({ when: fc.option(when, { nil: undefined, freq: 2 }), do: some(step, steps) });
  const options = record({
    ...given('repeat', { repeat: rarely(pick(true)) }),
    ...given('timeouts', { timeout: rarely(pick(true)) }),
  });
  const turn = fc
    .tuple(features.includes('pool') ? fc.oneof(free, free, job) : free, options)
    .map((parts) => Object.assign({}, ...parts));

  const member = (index) =>
    record({
      group: pick(index === 0 ? undefined : 'crew'),
      knows: record({
        y: pick('f', 'g'),
        job: pick('t1', 't2', 'none'),
        who: pick(...ids, 'crew', 'nobody'),
      }),
      turns: some(turn, turns),
      ...given('queues', { delivery: pick('turn-boundary', 'between-steps', 'one-at-a-time') }),
      ...(index > 0 && given('spawn', { absent: rarely(pick(true)) })),
    });
  const rule = pick(
    { atMost: [{ file: 'f' }, 0] },
    { atMost: [{ file: 'g' }, 1] },
    { not: { done: 't2' } },
    { alive: 'crew' },
  );
  return record({
    format: pick(2),
    params: pick({ p: [0, 1] }),
    files: pick({ f: 0 }),
    tasks: record({
      t1: record({ group: pick('jobs'), optional: fc.boolean() }),
      t2: record({ group: pick('jobs'), optional: pick(true), after: rarely(pick(['t1'])) }),
    }),
    members: record(Object.fromEntries(ids.map((id, index) => [id, member(index)]))),
    goal: pick({ equal: [{ file: 'f' }, 0] }, { alive: 'crew' }, { equal: [{ file: 'g' }, null] }),
    ...given('timeouts', { timeouts: pick('late', 'late', 'early') }),
    ...given('rules', { always: rarely(record({ r1: rule, r2: rule })) }),
  });
}

export const randomTeams = (shape) => randomTeamParts(shape).map(lessonOf);
