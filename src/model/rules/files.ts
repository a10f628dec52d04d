// Steps on the shared files.
import { asNumber, compute, computeAll, total } from '../evaluate.ts';
import { equal, mapTable, own, type Json, type Table } from '../json.ts';
import { emit, learn, now, type Move } from '../move.ts';
import { places } from '../places.ts';
import { define, itsFiles, nothing, valuesFor } from './define.ts';
import { forbidden, oversized } from './guards.ts';

const contentOf = ({ before }: Move, file: string): Json => own(before.files, file)?.value ?? null;

function store(move: Move, files: Table<Json>): void {
  const written = mapTable(files, (value) => ({ value, by: move.member, at: now(move) }));
  // A name may be computed. Spreading is safe for any, where an assignment to `__proto__` is not.
  move.after.files = { ...move.before.files, ...written };
}

export const read = define('read', {
  names: (files) =>
    Object.entries(files).flatMap(([fact, file]) => [
      { kind: 'file', name: file, path: [fact], computable: 'value' },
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
      const value = contentOf(move, name);
      learn(move, { [fact]: value }, { kind: 'file', from: name, made: own(move.before.files, name)?.at });
      return value;
    });
    return emit(move, 'read', { facts, files });
  },
});

export const write = define('write', {
  names: itsFiles,
  computes: (values) => valuesFor('file', values),
  reads: nothing,
  writes: (values) => places('file', Object.keys(values)),
  refusals: ['cannot-write', 'too-large'],
  action: { words: ['new-file', 'known-fact'], args: (file, fact) => ({ [file]: `$${fact}` }) },
  rule: (move, values) => {
    const files = computeAll(values, move.view);
    const refusal = forbidden(move, 'write', Object.keys(files)) ?? oversized(files);
    if (refusal) return refusal;
    store(move, files);
    return emit(move, 'wrote', { files });
  },
});

export const swap = define('swap', {
  names: ({ file }) => [{ kind: 'file', name: file, path: ['file'], supplied: true, computable: 'value' }],
  computes: ({ file, from, to }) => [
    { expression: from, path: ['from'] },
    { expression: to, path: ['to'], becomes: { kind: 'file', name: file } },
  ],
  reads: nothing,
  writes: ({ file }) => places('file', [file]),
  refusals: ['cannot-write', 'changed', 'too-large'],
  action: null,
  rule: (move, { file, from, to }) => {
    const [old, value] = [contentOf(move, file), compute(to, move.view)];
    const changed = { code: 'changed', subject: file } as const;
    const refusal =
      forbidden(move, 'write', [file]) ??
      (equal(old, compute(from, move.view)) ? oversized({ [file]: value }) : changed);
    if (refusal) return refusal;
    store(move, { [file]: value });
    return emit(move, 'swapped', { file, old, value });
  },
});

export const add = define('add', {
  names: itsFiles,
  combine: (earlier, later) => ({ sum: [earlier, later] }),
  computes: (values) => valuesFor('file', values),
  reads: nothing,
  writes: (values) => places('file', Object.keys(values)),
  refusals: ['cannot-write'],
  action: null,
  rule: (move, values) => {
    const refusal = forbidden(move, 'write', Object.keys(values));
    if (refusal) return refusal;
    const amounts = mapTable(computeAll(values, move.view), asNumber);
    const files = mapTable(amounts, (amount, file) => total([contentOf(move, file), amount]));
    store(move, files);
    return emit(move, 'added', { amounts, files });
  },
});
