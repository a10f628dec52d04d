// Steps on a member's own context and notebook, and the check.
import { compute, computeAll } from '../evaluate.ts';
import { startingContext } from '../initial.ts';
import { equal, mapTable, type Table } from '../json.ts';
import { emit, learn, mover, now, type Move } from '../move.ts';
import { places, WHOLE_CONTEXT, WHOLE_NOTEBOOK } from '../places.ts';
import type { Fact, MemberState } from '../state.ts';
import { define, nothing, valuesFor } from './define.ts';
import { oversized } from './guards.ts';

export const set = define('set', {
  names: nothing,
  computes: (values) => valuesFor('fact', values),
  reads: nothing,
  writes: (values) => places('fact', Object.keys(values)),
  refusals: ['too-large'],
  action: null,
  rule: (move, values) => {
    const facts = computeAll(values, move.view);
    const refusal = oversized(facts);
    if (refusal) return refusal;
    learn(move, facts, { kind: 'note' });
    return emit(move, 'noted', { facts });
  },
});

/** Notes the id that a step picked, if the step asks for it under `as`. */
export function noteAs(move: Move, fact: string | undefined, id: string): undefined {
  if (fact === undefined) return;
  learn(move, { [fact]: id }, { kind: 'note' });
  emit(move, 'noted', { facts: { [fact]: id } });
}

export const forget = define('forget', {
  names: (facts) => facts.map((name, index) => ({ kind: 'fact', name, path: [index] })),
  computes: nothing,
  reads: nothing,
  writes: (facts) => places('fact', facts),
  refusals: [],
  action: null,
  rule: (move, facts) => {
    for (const fact of facts) delete mover(move).context[fact];
    return emit(move, 'forgot', { facts });
  },
});

export const check = define('check', {
  names: nothing,
  computes: ({ name, value, expect }) => [
    { expression: expect, path: ['expect'] },
    { expression: value, path: ['value'], becomes: { kind: 'check', name } },
  ],
  reads: nothing,
  writes: ({ name }) => places('check', [name]),
  refusals: ['too-large'],
  action: null,
  rule: (move, args) => {
    const value = compute(args.value, move.view);
    const expected = compute(args.expect, move.view);
    const refusal = oversized([value, expected]);
    if (refusal) return refusal;
    const passed = equal(value, expected);
    // A computed key is safe for any name, where an assignment to `__proto__` is not.
    move.after.checks = {
      ...move.before.checks,
      [args.name]: { value, passed, by: move.member, at: now(move) },
    };
    return emit(move, 'checked', { name: args.name, value, expected, passed });
  },
});

export const work = define('work', {
  names: nothing,
  computes: nothing,
  reads: nothing,
  writes: nothing,
  refusals: [],
  action: null,
  rule: (move, activity) => emit(move, 'worked', { activity }),
});

export const choose = define('choose', {
  names: (name) => [
    { kind: 'param', name, path: [] },
    { kind: 'fact', name, path: [], supplied: true },
  ],
  computes: nothing,
  reads: nothing,
  writes: (param) => places('fact', [param]),
  refusals: [],
  action: null,
  rule: (move, param) => {
    const option = compute({ param }, move.view);
    learn(move, { [param]: option }, { kind: 'choice' });
    return emit(move, 'chose', { param, option });
  },
});

export const remember = define('remember', {
  names: nothing,
  computes: (values) => valuesFor('fact', values),
  reads: nothing,
  writes: (values) => places('note', Object.keys(values)),
  refusals: ['too-large'],
  action: null,
  rule: (move, values) => {
    const facts = computeAll(values, move.view);
    const refusal = oversized(facts);
    if (refusal) return refusal;
    for (const [fact, value] of Object.entries(facts)) mover(move).notebook[fact] = { value, at: now(move) };
    return emit(move, 'remembered', { facts });
  },
});

export const restart = define('restart', {
  names: nothing,
  computes: nothing,
  reads: () => [WHOLE_NOTEBOOK],
  writes: () => [WHOLE_CONTEXT],
  refusals: [],
  action: null,
  rule: (move) => {
    replaceContext(move, startingContext(move.model, move.member, now(move)));
    return emit(move, 'restarted', {});
  },
});

/** The notebook outlasts a context: every new one begins with it. */
export function recalled({ notebook }: MemberState, at: number): Table<Fact> {
  return mapTable(notebook, ({ value, at: made }) => ({ value, source: { kind: 'notebook', made, at } }));
}

export function replaceContext(move: Move, context: Table<Fact>): void {
  mover(move).context = { ...context, ...recalled(move.before.members[move.member]!, now(move)) };
}
