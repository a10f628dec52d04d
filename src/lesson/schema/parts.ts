// Building blocks that look at their input before choosing a schema, so that an error names one
// cause instead of listing every branch of a union. Given no input, each describes all that it accepts.
import * as v from 'valibot';
import { isTable } from '../../model/json.ts';
import type { Problem } from '../../model/problem.ts';
import { remedy, shortened } from '../suggest.ts';
import { because, describe, expected, type Expected } from './issues.ts';

/** Names that JavaScript objects already have would be skipped or misread as keys. */
export const isReserved = (name: string) => name in Object.prototype || name === 'prototype';

/** `pick` returns the schema for this input, or the problem that rejects it. */
export function choose<S extends v.GenericSchema>(
  all: S,
  pick: (input: unknown) => v.GenericSchema | Problem,
): v.GenericSchema<v.InferOutput<S>> {
  return v.lazy((input) => {
    const schema = input === undefined ? all : pick(input);
    return 'code' in schema ? v.never(because(schema)) : schema;
  });
}

function expecting<S extends v.GenericSchema>(schema: S, what: Expected, fits: (input: unknown) => boolean) {
  return choose(schema, (input) => (fits(input) ? schema : expected(what)(input)));
}

export function object<E extends v.ObjectEntries>(entries: E) {
  const schema = v.strictObject(entries);
  const keys = Object.keys(entries);
  return choose(schema, (input) => {
    if (!isTable(input)) return { code: 'expected.keys', keys: keys.join(', '), found: describe(input) };
    const strays = Object.keys(input).filter((key) => !keys.includes(key));
    if (strays.length === 0) return schema;
    const rejections = strays.map((key) => [
      key,
      v.never(because({ code: 'shape.unknownKey', key: shortened(key), remedy: remedy(key, keys) })),
    ]);
    return v.object({ ...entries, ...(Object.fromEntries(rejections) as v.ObjectEntries) });
  });
}

export function table<S extends v.GenericSchema>(key: v.GenericSchema<string>, item: S) {
  return expecting(v.record(key, item), 'table', isTable);
}

export function list<S extends v.GenericSchema>(item: S) {
  return v.array(item, because(expected('list')));
}

export function pair<A extends v.GenericSchema, B extends v.GenericSchema>(first: A, second: B) {
  const isPair = (input: unknown) => Array.isArray(input) && input.length === 2;
  return expecting(v.strictTuple([first, second]), 'pair', isPair);
}

export function oneOf<const T extends readonly string[]>(options: T) {
  return v.picklist(
    options,
    because((input) => ({
      code: 'shape.notAllowed',
      found: describe(input),
      remedy: remedy(String(input), options),
    })),
  );
}

/** Accepts `single`, or `keyed` when the input has keys. */
export function orKeyed<A extends v.GenericSchema, B extends v.GenericSchema>(single: A, keyed: B) {
  return choose(v.union([single, keyed]), (input) => (isTable(input) ? keyed : single));
}

/** Accepts `single`, or `many` when the input is a list. */
export function orList<A extends v.GenericSchema, B extends v.GenericSchema>(single: A, many: B) {
  return choose(v.union([single, many]), (input) => (Array.isArray(input) ? many : single));
}

export const text = v.string(
  because((input) => ({
    code: typeof input === 'object' ? 'expected.text' : 'expected.quotes',
    found: describe(input),
  })),
);
export const name = v.pipe(text, v.nonEmpty(because({ code: 'shape.emptyName' })));
export const id = v.pipe(
  text,
  v.regex(
    /^(?!\d+$)[^\s,:]+$/,
    because((input: string) => ({ code: 'shape.badId', name: shortened(input) })),
  ),
  v.check(
    (input) => !isReserved(input),
    because((input: string) => ({ code: 'reserved', name: input })),
  ),
);
export const flag = v.boolean(because(expected('flag')));
export const yes = v.literal(true, because({ code: 'expected.true' }));
export const scalar = v.union(
  [v.string(), v.pipe(v.number(), v.finite(because({ code: 'shape.infinite' }))), v.boolean(), v.null()],
  because(expected('scalar')),
);

export function whole(least: number, most: number) {
  const message = because((input) => ({ code: 'expected.whole', least, most, found: describe(input) }));
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}
