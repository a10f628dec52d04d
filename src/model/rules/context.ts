// Steps on a member's own context and notebook, on files, and the check.
import { compute, computeAll } from '../evaluate.ts';
import { startingContext } from '../initial.ts';
import { equal, mapTable, own, type Table } from '../json.ts';
import { emit, learn, mover, now, type Move } from '../move.ts';
import { places, WHOLE_CONTEXT, WHOLE_NOTEBOOK } from '../places.ts';
import type { Fact } from '../state.ts';
import { define, nothing, valuesFor } from './define.ts';
import { forbidden, oversized } from './guards.ts';

export const read = define('read', {
  names: (files) =>
    Object.entries(files).flatMap(([fact, file]) => [
      { kind: 'file', name: file, path: [fact] },
      { kind: 'fact', name: fact, path: [fact], supplied: true },
    ]),
  computes: nothing,
  reads: (files) => places('file', Object.values(files)),
  writes: (files) => places('fact', Object.keys(files)),
  refusals: ['cannot-read'],
  action: { words: ['file', 'new-fact'], args: (file, fact) => ({ [fact]: file }) },
  rule: (move, files) => {
    const refusal = forbidden(move, 'read', Object.values(files));
    if (refusal) return refusal;
    const facts = mapTable(files, (name, fact) => {
      const file = own(move.before.files, name);
      const value = file?.value ?? null;
      learn(move, { [fact]: value }, { kind: 'file', from: name, made: file?.at });
      return value;
    });
    return emit(move, 'read', { facts, files });
  },
});

export const write = define('write', {
  names: nothing,
  computes: (values) => valuesFor('file', values),
  reads: nothing,
  writes: (values) => places('file', Object.keys(values)),
  refusals: ['cannot-write', 'too-large'],
  action: { words: ['new-file', 'known-fact'], args: (file, fact) => ({ [file]: `$${fact}` }) },
  rule: (move, values) => {
    const files = computeAll(values, move.view);
    const refusal = forbidden(move, 'write', Object.keys(files)) ?? oversized(files);
    if (refusal) return refusal;
    for (const [name, value] of Object.entries(files)) {
      move.after.files[name] = { value, by: move.member, at: now(move) };
    }
    return emit(move, 'wrote', { files });
  },
});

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
export function replaceContext(move: Move, context: Table<Fact>): void {
  mover(move).context = context;
  for (const [fact, { value, at }] of Object.entries(move.before.members[move.member]!.notebook)) {
    learn(move, { [fact]: value }, { kind: 'notebook', made: at });
  }
}
