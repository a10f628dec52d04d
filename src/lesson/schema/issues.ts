// Valibot's messages are text, so a problem passes through it as JSON.
import * as v from 'valibot';
import type { Problem } from '../../model/problem.ts';
import type { ProblemAtPath } from '../problem.ts';
import { shortened } from '../suggest.ts';

/** The message of a schema that rejects an input with this problem. */
export function because<Input = unknown>(problem: Problem | ((input: Input) => Problem)) {
  return ({ input }: { input: Input }) =>
    JSON.stringify(typeof problem === 'function' ? problem(input) : problem);
}

/** The codes that say what was expected, and take nothing but what was found. */
export type Expected = 'table' | 'list' | 'pair' | 'flag' | 'scalar' | 'step' | 'condition' | 'other';

export const expected =
  (what: Expected) =>
  (input: unknown): Problem => ({ code: `expected.${what}`, found: describe(input) });

export function describe(input: unknown): Problem {
  if (input === null || input === undefined) return { code: 'found.nothing' };
  if (Array.isArray(input)) return { code: 'found.list' };
  // Otherwise the message would read: expected the number 1, found `1`.
  if (typeof input === 'string' && /^(-?\d{1,16}|true|false)$/.test(input))
    return { code: 'found.quoted', text: input };
  const isScalar = typeof input === 'string' || typeof input === 'number' || typeof input === 'boolean';
  return isScalar ? { code: 'found.scalar', text: shortened(String(input)) } : { code: 'found.table' };
}

export type Format = 1 | 2;
export type Misfit = Problem & { onlyInFormat?: Format };

/** Every way in which the data does not fit the schema. */
export function misfits(schema: v.GenericSchema, data: unknown, format?: Format): ProblemAtPath[] {
  const { issues = [] } = v.safeParse(schema, data, { message: because(expected('other')) });
  return issues.flatMap((issue) => toProblem(issue, format) ?? []);
}

function toProblem(
  { path: found, message, input }: v.BaseIssue<unknown>,
  format?: Format,
): ProblemAtPath | undefined {
  const items: v.IssuePathItem[] = found ?? [];
  const path = items.map((item) => item.key as string | number);
  const aboutKey = items.at(-1)?.origin === 'key';
  if (aboutKey && input === undefined)
    return { path, problem: { code: 'shape.missingKey', key: String(path.at(-1)) } };
  const { onlyInFormat = format, ...problem } = JSON.parse(message) as Misfit;
  if (onlyInFormat !== format) return undefined;
  return {
    path,
    problem,
    atKey: aboutKey || problem.code === 'shape.unknownKey' || problem.code === 'shape.needsFormat2',
  };
}
