// Values and conditions. What is allowed depends on who computes them, and when.
import * as v from 'valibot';
import { factNamed } from '../../model/evaluate.ts';
import { isTable, own, type Table } from '../../model/json.ts';
import type { Operation } from '../../model/operation.ts';
import type { Problem } from '../../model/problem.ts';
import { STATUSES, type Condition, type Test, type Value } from '../../model/spec.ts';
import { noSuch } from '../suggest.ts';
import { inFormat, needsFormat2, sinceFormat2 } from './formats.ts';
import { because, describe, expected } from './issues.ts';
import { choose, id, list, name, object, oneOf, pair, scalar, table } from './parts.ts';
import { each, only } from './structure.ts';

type Operands = Table<v.GenericSchema>;

/** An object with one operator, and perhaps the keys of `beside`. `otherwise` explains any other input. */
function operation(
  operands: Operands,
  otherwise: (input: unknown, operator?: string) => Problem,
  beside: v.ObjectEntries = {},
) {
  const forms = new Map(
    Object.entries(operands).map(([key, operand]) => [key, object({ [key]: operand, ...beside })]),
  );
  return choose(v.union([...forms.values()]), (input) => {
    const keys = isTable(input) ? Object.keys(input).filter((key) => !Object.hasOwn(beside, key)) : [];
    return (
      (keys.length === 1 && forms.get(keys[0]!)) || otherwise(input, keys.length === 1 ? keys[0] : undefined)
    );
  });
}

const isFact = (input: unknown): input is string =>
  typeof input === 'string' && factNamed(input) !== undefined;

/** A task, a member or a group, where a context can supply it. */
export const idOrFact = choose(v.union([id, name]), (input) => (isFact(input) ? name : id));
/** The same with no context. In format 1, a `$` is just a letter of the name. */
const idAlone = inFormat(2, id, (input) => isFact(input) && { code: 'value.noContext', value: input });

/** What a value may draw on. */
interface Sight {
  facts?: boolean;
  files?: boolean;
  board?: boolean;
}

function valueSchema({ facts, files, board }: Sight): v.GenericSchema<Value> {
  const value = v.lazy((): v.GenericSchema => any) as v.GenericSchema<Value>;
  const plain = v.pipe(
    v.string(),
    v.check(
      (text) => facts === true || !isFact(text),
      because((value: string) => ({ code: 'value.noContext', value })),
    ),
  );
  const operator = operation(
    {
      param: id,
      record: table(plain, value),
      get: pair(value, value),
      merge: list(value),
      sum: list(value),
      ...(files && { file: name }),
      ...(board && { owner: sinceFormat2('owner', facts ? idOrFact : idAlone) }),
    } satisfies Record<
      Exclude<Operation<Exclude<Value, Value[]>>['operator'], 'file' | 'owner'>,
      v.GenericSchema
    >,
    (_, key) => ({ code: key === 'file' || key === 'owner' ? `value.${key}` : 'value.object' }),
  );
  const items = list(value);
  const any = choose(v.union([scalar, items, operator]), (input) => {
    if (typeof input === 'string') return plain;
    return Array.isArray(input) ? items : isTable(input) ? operator : scalar;
  });
  return value;
}

export const startValue = valueSchema({});
const contextValue = valueSchema({ facts: true });
export const memberValue = valueSchema({ facts: true, board: true });
export const worldValue = valueSchema({ files: true, board: true });

const nameAsValue = inFormat(1, memberValue, (input) =>
  isTable(input) ? needsFormat2('{ … }') : { code: 'expected.text', found: describe(input) },
);
/** A step's task or recipient, which any value may give. It counts as text, which it is once the step is played. */
export const anyName = choose(v.union([id, memberValue]), (input) =>
  typeof input === 'object' && input !== null ? nameAsValue : idOrFact,
) as v.GenericSchema<string>;

type Place = 'when' | 'if' | 'goal' | 'always';
type Restricted = Exclude<Operation<Test>['operator'], 'equal' | 'atLeast' | 'atMost'>;
const ON_THE_BOARD: Place[] = ['when', 'goal', 'always'];

/** `subject` is how a task or a member may be named in the place. */
const TESTS: Record<Restricted, { operand: (subject: v.GenericSchema) => v.GenericSchema; in: Place[] }> = {
  knows: { operand: () => name, in: ['when', 'if'] },
  received: { operand: () => name, in: ['when'] },
  ready: { operand: (subject) => subject, in: ON_THE_BOARD },
  done: { operand: (subject) => subject, in: ON_THE_BOARD },
  status: { operand: (subject) => pair(subject, oneOf(STATUSES)), in: ON_THE_BOARD },
  awaits: { operand: (subject) => subject, in: ['when'] },
  alive: { operand: (subject) => sinceFormat2('alive', subject), in: ON_THE_BOARD },
  floor: { operand: () => id, in: ['when'] },
  passed: { operand: () => name, in: ['goal', 'always'] },
};

const VARYING = {
  only: v.optional(sinceFormat2('only', only)),
  each: v.optional(sinceFormat2('each', each)),
};

function conditionSchema(
  place: Place,
  value: v.GenericSchema,
  subject: v.GenericSchema,
): v.GenericSchema<Condition> {
  const condition = v.lazy((): v.GenericSchema => any) as v.GenericSchema<Condition>;
  const items = list(v.lazy((): v.GenericSchema => item));
  const operands: Operands = {
    equal: pair(value, value),
    atLeast: sinceFormat2('atLeast', pair(value, value)),
    atMost: sinceFormat2('atMost', pair(value, value)),
    not: condition,
    all: items,
    any: items,
  };
  for (const [test, rule] of Object.entries(TESTS))
    if (rule.in.includes(place)) operands[test] = rule.operand(subject);

  function otherwise(input: unknown, key?: string): Problem {
    if (key === undefined) {
      return isTable(input) ? { code: 'condition.oneKey' } : expected('condition')(input);
    }
    const [first, second, third] = own(TESTS, key)?.in ?? [];
    if (!first) return noSuch('condition', key, Object.keys(operands));
    if (!second) return { code: 'condition.onlyIn', key, place, first };
    return third
      ? { code: 'condition.onlyInThree', key, place, first, second, third }
      : { code: 'condition.onlyInTwo', key, place, first, second };
  }
  const [any, item] = [operation(operands, otherwise), operation(operands, otherwise, VARYING)];
  return condition;
}

export const whenCondition = conditionSchema('when', memberValue, idOrFact);
export const ifCondition = conditionSchema('if', contextValue, idOrFact);
export const goalCondition = conditionSchema('goal', worldValue, idAlone);
export const ruleCondition = conditionSchema('always', worldValue, idAlone);
