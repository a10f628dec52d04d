// Values and conditions. What is allowed depends on who computes them, and when.
import * as v from 'valibot';
import { factNamed } from '../../model/evaluate.ts';
import { isTable, own, type Table } from '../../model/json.ts';
import type { Operation } from '../../model/operation.ts';
import type { Problem } from '../../model/problem.ts';
import { STATUSES, type Condition, type Test, type Value } from '../../model/spec.ts';
import { noSuch } from '../suggest.ts';
import { because, expected } from './issues.ts';
import { choose, id, list, name, object, oneOf, pair, scalar, table } from './parts.ts';

type Operands = Table<v.GenericSchema>;

/** An object with a single key, the operator. `otherwise` explains any other input. */
function operation(operands: Operands, otherwise: (input: unknown, operator?: string) => Problem) {
  const forms = new Map(Object.entries(operands).map(([key, operand]) => [key, object({ [key]: operand })]));
  return choose(v.union([...forms.values()]), (input) => {
    const keys = isTable(input) ? Object.keys(input) : [];
    return (
      (keys.length === 1 && forms.get(keys[0]!)) || otherwise(input, keys.length === 1 ? keys[0] : undefined)
    );
  });
}

function valueSchema({ facts, files }: { facts: boolean; files: boolean }): v.GenericSchema<Value> {
  const value = v.lazy((): v.GenericSchema => any) as v.GenericSchema<Value>;
  const plain = v.pipe(
    v.string(),
    v.check(
      (text) => facts || factNamed(text) === undefined,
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
    } satisfies Record<Exclude<Operation<Exclude<Value, Value[]>>['operator'], 'file'>, v.GenericSchema>,
    (_, key) => (key === 'file' ? { code: 'value.file' } : { code: 'value.object' }),
  );
  const items = list(value);
  const any = choose(v.union([scalar, items, operator]), (input) => {
    if (typeof input === 'string') return plain;
    return Array.isArray(input) ? items : isTable(input) ? operator : scalar;
  });
  return value;
}

export const startValue = valueSchema({ facts: false, files: false });
export const memberValue = valueSchema({ facts: true, files: false });
export const worldValue = valueSchema({ facts: false, files: true });

type Place = 'when' | 'if' | 'goal';
type Restricted = Exclude<Operation<Test>['operator'], 'equal'>;
const TESTS: Record<Restricted, { operand: v.GenericSchema; in: Place[] }> = {
  knows: { operand: name, in: ['when', 'if'] },
  received: { operand: name, in: ['when'] },
  ready: { operand: id, in: ['when', 'goal'] },
  done: { operand: id, in: ['when', 'goal'] },
  status: { operand: pair(id, oneOf(STATUSES)), in: ['when', 'goal'] },
  awaits: { operand: id, in: ['when'] },
  floor: { operand: id, in: ['when'] },
  passed: { operand: name, in: ['goal'] },
};

function conditionSchema(place: Place, value: v.GenericSchema): v.GenericSchema<Condition> {
  const condition = v.lazy((): v.GenericSchema => any) as v.GenericSchema<Condition>;
  const operands: Operands = {
    equal: pair(value, value),
    not: condition,
    all: list(condition),
    any: list(condition),
  };
  for (const [test, rule] of Object.entries(TESTS))
    if (rule.in.includes(place)) operands[test] = rule.operand;

  const any = operation(operands, (input, key) => {
    if (key === undefined) {
      return isTable(input) ? { code: 'condition.oneKey' } : expected('condition')(input);
    }
    const [first, second] = own(TESTS, key)?.in ?? [];
    if (!first) return noSuch('condition', key, Object.keys(operands));
    return second
      ? { code: 'condition.onlyInTwo', key, place, first, second }
      : { code: 'condition.onlyIn', key, place, first };
  });
  return condition;
}

export const whenCondition = conditionSchema('when', memberValue);
export const ifCondition = conditionSchema('if', memberValue);
export const goalCondition = conditionSchema('goal', worldValue);
