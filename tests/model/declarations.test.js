// The search trusts what each step declares. Here random steps are played in random states, to hold them to it.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Immer } from 'immer';
import { describe, expect, test } from 'vitest';
import { toStep } from '../../src/lesson/steps.ts';
import { accessOf, computedBy, namesIn } from '../../src/model/declared.ts';
import { eventsOf } from '../../src/model/events.ts';
import { mapTable } from '../../src/model/json.ts';
import { withNamesComputed } from '../../src/model/names.ts';
import { perform, STEPS } from '../../src/model/rules/index.ts';
import { memberView } from '../../src/model/view.ts';
import { ARGUMENTS, COMPUTED, teamTrialsOf, trialsOf } from './random-steps.js';

const { produce } = new Immer({ autoFreeze: false });

/** Plays a step outside any script, so that only its rule has an effect. */
function play({ model, member, step }, before) {
  const events = [];
  const view = memberView(model, before, member);
  const after = produce(
    before,
    (after) => void perform({ model, member, view, before, after, events }, withNamesComputed(step, view)),
  );
  return { after, events, refusal: eventsOf(events, 'refused')[0]?.code };
}

const ofTask = ({ name }) => ['tasks', 'preapproved'].map((table) => ['board', table, name]);
const within = (path, name) => [name === undefined ? path : [...path, name]];

/** Where each kind of place lies in a state. */
const PATHS = {
  fact: ({ name }, { member }) => within(['members', member, 'context'], name),
  note: ({ name }, { member }) => within(['members', member, 'notebook'], name),
  file: ({ name }) => within(['files'], name),
  lock: ({ name }) => within(['locks'], name),
  life: ({ name }) => [['members', name, 'life']],
  member: ({ name }) => [['members', name]],
  check: ({ name }) => [['checks', name]],
  task: ofTask,
  ownership: ofTask,
  floor: () => [['board', 'speaker']],
  mail: (place, { state }) => recipients(place, state).map((to) => ['members', to, 'mailbox']),
};

const ownerIn = ({ board }, task) => board.tasks[task]?.owner ?? null;
const recipients = ({ to, ownerOf }, state) => [...to, ownerIn(state, ownerOf)].filter(Boolean);

/** The counters only number moves and messages, so any step may use them. */
const pathsOf = (places, trial) => [
  ['moves'],
  ['messages'],
  ...places.flatMap((place) => PATHS[place.kind](place, trial)),
];

/** Has the content of `inside` at these paths, and that of `outside` everywhere else. */
function graft(inside, outside, paths) {
  if (paths.length === 0) return outside;
  if (paths.some((path) => path.length === 0)) return inside;
  const below = (key) => paths.filter(([first]) => first === key).map((path) => path.slice(1));
  const parts = mapTable({ ...inside, ...outside }, (_, key) => graft(inside[key], outside[key], below(key)));
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined));
}

function assertWrites(trial, { writes }) {
  const { model, state } = trial;
  const { after } = play(trial, state);
  assert.deepEqual(graft(after, state, pathsOf(writes, trial)), after);

  for (const task of Object.keys(model.tasks)) {
    if (writes.some(({ kind, name }) => kind === 'ownership' && name === task)) continue;
    assert.equal(ownerIn(after, task), ownerIn(state, task));
  }
  for (const [to, { mailbox }] of Object.entries(state.members)) {
    if (writes.some(({ kind, name }) => kind === 'member' && name === to)) continue;
    const now = after.members[to].mailbox;
    assert(mailbox.every((message, index) => message === now[index]));
    const mail = writes.filter((place) => place.kind === 'mail' && recipients(place, state).includes(to));
    for (const fact of now.slice(mailbox.length).flatMap(({ facts }) => Object.keys(facts)))
      assert(mail.some(({ facts }) => facts?.includes(fact) ?? true));
  }
}

/** Whatever the step does not declare is taken from another state, and that must make no difference. */
function assertReads(trial, { reads, writes }) {
  const here = play(trial, trial.state);
  const there = play(trial, graft(trial.state, trial.other, pathsOf([...reads, ...writes], trial)));
  assert.deepEqual(there.events, here.events);
  assert.deepEqual(graft(there.after, here.after, pathsOf(writes, trial)), here.after);
}

const at = (root, path) => path.reduce((node, key) => node[key], root);
/** The task of an `owner` is part of a value, and no name of the step's own. */
const leavesOf = (node) =>
  typeof node !== 'object' || node === null
    ? [node]
    : 'owner' in node
      ? []
      : Object.values(node).flatMap(leavesOf);
const declared = ({ model, member, step }) => accessOf(model, member, step);

/** Names the first trial for which the check throws. */
function always(trials, check) {
  for (const trial of trials) {
    try {
      check(trial);
    } catch (cause) {
      throw new Error(`${trial.member} plays ${fc.stringify(trial.step)}`, { cause });
    }
  }
}

test('every kind of step is tried', () => {
  expect(Object.keys(ARGUMENTS).toSorted()).toEqual(Object.keys(STEPS).toSorted());
});

describe.each(Object.keys(ARGUMENTS))('%s', (kind) => {
  const trials = trialsOf(kind);

  test('changes only what it declares', () => {
    always(trials, (trial) => assertWrites(trial, declared(trial)));
  });

  test('depends only on what it declares', () => {
    always(trials, (trial) => assertReads(trial, declared(trial)));
  });

  test('takes effect, or changes nothing for exactly the reasons that it declares', () => {
    const seen = new Set();
    always(trials, (trial) => {
      const { after, refusal = 'none' } = play(trial, trial.state);
      seen.add(refusal);
      assert(refusal === 'none' || after === trial.state);
    });
    expect([...seen].toSorted()).toEqual(['none', ...STEPS[kind].refusals].toSorted());
  });

  test('names each task and member in its arguments, and says where its names and values stand', () => {
    always(trials, ({ model, step }) => {
      const names = namesIn(step);
      const ids = leavesOf(step.args).filter((leaf) => leaf in model.tasks || leaf in model.members);
      const mustExist = names.filter(
        ({ kind, name }) => (kind === 'task' || kind === 'member') && name !== 'crew',
      );
      assert.deepEqual(new Set(mustExist.map(({ name }) => name)), new Set(ids));
      for (const { name, path } of names) assert([at(step.args, path), path.at(-1)].includes(name));
      for (const { expression, path } of computedBy(step)) assert.equal(at(step.args, path), expression);
    });
  });
});

test.each(COMPUTED)('what %j declares holds whatever its name comes to', (source) => {
  always(teamTrialsOf(toStep(source)), (trial) => {
    assertWrites(trial, declared(trial));
    assertReads(trial, declared(trial));
  });
});

test.each([
  ['set', 'reads', 'task'],
  ['lock', 'writes', 'lock'],
  ['exit', 'writes', 'life'],
  ['spawn', 'writes', 'member'],
  ['claim', 'reads', 'task'],
  ['create', 'reads', 'fact'],
  ['propose', 'reads', 'floor'],
  ['read', 'reads', 'file'],
  ['restart', 'reads', 'note'],
  ['send', 'reads', 'fact'],
  ['check', 'writes', 'check'],
  ['claim', 'writes', 'fact'],
  ['complete', 'writes', 'ownership'],
  ['verdict', 'writes', 'mail'],
])('it would be noticed if %s did not declare that it %s a place of the kind %s', (kind, side, left) => {
  const check = side === 'reads' ? assertReads : assertWrites;
  const forgetful = (trial) => {
    const access = declared(trial);
    check(trial, { ...access, [side]: access[side].filter((place) => place.kind !== left) });
  };
  expect(() => trialsOf(kind).forEach(forgetful)).toThrow(assert.AssertionError);
});
