// `only` and `each`, which make a lesson's structure vary.
import * as v from 'valibot';
import { because } from './issues.ts';
import { id, list, object, orKeyed, orList, scalar, table, text, whole } from './parts.ts';

const { optional } = v;

export const param = object({ param: id });
export const only = table(id, orList(scalar, list(scalar)));
const range = object({ from: optional(whole(0, 1000)), to: orKeyed(whole(0, 1000), param) });
const variable = v.pipe(text, v.regex(/^\p{L}+$/u, because({ code: 'shape.badVariable' })));
export const each = table(variable, orList(range, list(scalar)));
export const structure = { only: optional(only), each: optional(each) };

export type Only = v.InferOutput<typeof only>;
export type Structure = v.InferOutput<v.ObjectSchema<typeof structure, undefined>>;
