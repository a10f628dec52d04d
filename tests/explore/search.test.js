import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { firstLoop } from '../../src/run/loop.ts';
import { explore, search } from '../../src/explore/search.ts';
import { replay } from '../../src/run/frames.ts';
import { does, lessonOf, modelOf } from '../support/play.js';
import { exampleText, load } from '../support/lesson-text.js';
import { assertAgreement, lengths } from './agreement.js';

const example = (set) => modelOf(load(exampleText), set);
const model = (parts) => modelOf(lessonOf(parts));
const endings = (result) => Object.keys(result.outcomes);
const PAIRS = join(import.meta.dirname, '../examples/pairs.mjs');
const pairs = (...args) =>
  modelOf(load(execFileSync(process.execPath, [PAIRS, ...args], { encoding: 'utf8' })));

describe('the reference results', () => {
  test.each([
    ['send-update', { pass: 19, fail: 20 }],
    ['status-only', { fail: 18 }],
    ['send-first', { pass: 19 }],
    ['read-artifact', { pass: 19 }],
  ])('%s', (policy, expected) => {
    const { reduced, full } = assertAgreement(example({ policy }), {});
    expect(full.complete).toBe(true);
    expect(lengths(reduced)).toEqual(expected);
    expect(endings(explore(example({ policy, field: 'name' })))).toEqual(['pass']);
  });

  test('the default scenario has 64 states', () => {
    expect(explore(example(), { full: true }).states).toBe(64);
  });

  test.each([
    ['1', 'send-update', 55, ['pass', 'fail']],
    ['2', 'send-update', 3025, ['pass', 'fail']],
    ['1', 'send-first', 38, ['pass']],
    ['2', 'send-first', 1444, ['pass']],
  ])('%s pairs with %s have %i states', (count, policy, states, expected) => {
    const { reduced, full } = assertAgreement(pairs(count, policy), {});
    expect(full.states).toBe(states);
    expect(endings(reduced)).toEqual(expected);
    expect(reduced.states).toBeLessThan(states);
  });
});

test('every option of a decision is tried', () => {
  const members = { a: does({ choose: 'p' }, { write: { f: '$p' } }) };
  const { outcomes } = explore(
    model({ params: { p: ['yes', 'no'] }, members, goal: { equal: [{ file: 'f' }, 'yes'] } }),
  );
  expect(outcomes).toEqual({
    pass: { schedule: ['a', 'a:choose:yes', 'a'] },
    fail: { schedule: ['a', 'a:choose:no', 'a'] },
  });
});

test('one fault breaks a protocol that is safe without', () => {
  const { reduced, full } = assertAgreement(example({ policy: 'send-first' }), { faults: 1 });
  expect(full.complete).toBe(true);
  expect(endings(reduced)).toEqual(['pass', 'fail', 'stalled']);
});

test('without stops, one fault can break that protocol but not stall it', () => {
  const { reduced } = assertAgreement(example({ policy: 'send-first' }), {
    faults: 1,
    faultKinds: ['drop', 'duplicate', 'misaddress', 'wipe'],
  });
  expect(endings(reduced)).toEqual(['pass', 'fail']);
});

describe('loops', () => {
  const echo = (to) => ({
    when: { received: 'thanks' },
    repeat: true,
    do: [{ send: { to, facts: { thanks: 1 } } }],
  });
  const polite = model({
    members: { a: { turns: [{ do: echo('b').do }, echo('b')] }, b: { turns: [echo('a')] } },
  });

  test('an endless schedule goes once round its loop', () => {
    const { schedule } = explore(polite).outcomes.endless;
    const frames = replay(polite, schedule);
    const { from, to } = firstLoop(polite, frames);
    expect(schedule.slice(from, to)).toEqual(['a', 'b', 'b', 'a']);
    expect(firstLoop(polite, frames.slice(0, -1))).toBeUndefined();
  });

  test('a fault that could end a loop does not excuse it', () => {
    expect(endings(explore(polite, { faults: 1 }))).toEqual(['pass', 'endless']);
  });

  test('a loop that can be left is not reported', () => {
    const waits = { turns: [{ when: { not: { done: 't' } }, repeat: true, do: [{ work: 'waiting' }] }] };
    const members = { waits, works: does({ claim: 't' }, { complete: 't' }) };
    expect(endings(explore(model({ tasks: { t: {} }, members })))).toEqual(['pass']);
  });
});

describe.each([true, false])('limits (full: %s)', (full) => {
  test('a search cut short says so, and gives what its random runs met', () => {
    const result = explore(example(), { full, maxStates: 10 });
    expect(result).toMatchObject({ complete: false, cut: 'states', states: 10, grows: [], broken: {} });
    expect(endings(result)).toEqual(['pass', 'fail']);
    expect(explore(example(), { full, maxStates: 10 })).toEqual(result);
  });

  test('so does one that runs out of memory', () => {
    expect(explore(example(), { full, maxBytes: 20_000 })).toMatchObject({ complete: false, cut: 'memory' });
  });

  test('a count that rises for ever is named', () => {
    const members = { a: { turns: [{ repeat: true, do: [{ add: { f: 1 } }] }] } };
    const counts = model({ format: 2, files: { f: 0 }, members, goal: { equal: [{ file: 'f' }, 0] } });
    expect(explore(counts, { full, maxStates: 300 }).grows).toEqual([{ kind: 'file', name: 'f' }]);
  });

  test('a limit that is just enough cuts nothing', () => {
    const whole = explore(example(), { full });
    expect(explore(example(), { full, maxStates: whole.states })).toEqual(whole);
  });

  test('a mailbox that grows without bound makes the search incomplete', () => {
    const floods = { turns: [{ repeat: true, do: [{ send: { to: 'b', facts: { x: 1 } } }] }] };
    const result = explore(model({ members: { floods, b: {} } }), { full });
    expect(result).toMatchObject({ cut: 'mailbox', grows: [{ kind: 'mailbox', member: 'b' }] });
    expect(endings(result)).toEqual([]);
  });
});

test('the graph shows where each state can lead', () => {
  const result = explore(example(), { full: true, graph: true });
  const { nodes, edges } = result.graph;
  expect(structuredClone(result)).toEqual(result);
  expect(nodes).toHaveLength(64);
  expect(nodes[0]).toEqual({ depth: 0, leadsTo: ['pass', 'fail'] });
  for (const [id, { ending, leadsTo }] of nodes.entries()) {
    const onward = edges.filter(({ from }) => from === id).flatMap(({ to }) => nodes[to].leadsTo);
    expect(new Set(leadsTo)).toEqual(new Set(ending ? [ending] : onward));
  }
});

test('a search reports its progress in small slices', () => {
  const counts = [...search(pairs('2'), { full: true })].map(({ states }) => states);
  expect(counts.at(-1)).toBeGreaterThan(3025 - 100);
  expect(Math.max(...counts.map((count, index) => count - (counts[index - 1] ?? 0)))).toBeLessThan(100);
});
