// What a value or a condition refers to, read off its spelling without running it.
import { factNamed, plainText } from './evaluate.ts';
import { meantBy } from './groups.ts';
import { operationOf } from './operation.ts';
import type { Condition, Model, Step, Test, Value } from './spec.ts';

export interface Mention {
  kind: 'fact' | 'param' | 'file' | 'task' | 'member' | 'check' | 'lock' | 'group';
  name: string;
  /** The way from the expression's root to the name, for locating an error. */
  path: (string | number)[];
  /** Whether a group may be named in place of the task or the member. */
  orGroup?: boolean;
  /** What the fact's value is taken as the name of. */
  naming?: 'task' | 'member';
}

type Expression = Value | Condition | Condition[] | undefined;

export function mentions(expression: Expression, path: Mention['path'] = []): Mention[] {
  if (typeof expression === 'string') {
    const name = factNamed(expression);
    return name === undefined ? [] : [{ kind: 'fact', name, path }];
  }
  if (typeof expression !== 'object' || expression === null) return [];
  if (Array.isArray(expression)) return expression.flatMap((item, index) => mentions(item, [...path, index]));

  const { operator, operand } = operationOf(expression);
  const inner = [...path, operator];
  switch (operator) {
    case 'param':
    case 'file':
      return [{ kind: operator, name: operand, path: inner }];
    case 'knows':
    case 'received':
      return [{ kind: 'fact', name: operand, path: inner }];
    case 'ready':
    case 'done':
      return [subject('task', operand, inner, true)];
    case 'awaits':
    case 'owner':
      return [subject('task', operand, inner)];
    case 'alive':
      return [subject('member', operand, inner, true)];
    case 'status':
      return [subject('task', operand[0], [...inner, 0])];
    case 'floor':
      return [{ kind: 'member', name: operand, path: inner }];
    case 'passed':
      return [{ kind: 'check', name: operand, path: inner }];
    case 'record':
      return Object.entries(operand).flatMap(([key, item]) =>
        [key, item].flatMap((part) => mentions(part, [...inner, key])),
      );
    case 'get':
    case 'merge':
    case 'sum':
    case 'equal':
    case 'atLeast':
    case 'atMost':
    case 'not':
    case 'all':
    case 'any':
      return mentions(operand, inner);
  }
}

function subject(kind: 'task' | 'member', spelt: string, path: Mention['path'], orGroup = false): Mention {
  const fact = factNamed(spelt);
  return fact === undefined
    ? { kind, name: plainText(spelt), path, orGroup }
    : { kind: 'fact', name: fact, path, orGroup, naming: kind };
}

/** The tasks, or the members, that an expression may look at in some state. */
export function withinReach(model: Model, kind: 'task' | 'member', expression: Expression): string[] {
  if (mentions(expression).some(({ naming }) => naming === kind))
    return Object.keys(kind === 'task' ? model.tasks : model.members);
  return named(kind, expression).flatMap((name) => meantBy(model.groups, kind, name));
}

/** The distinct names of one kind that an expression mentions. */
export function named(kind: Mention['kind'], expression: Expression): string[] {
  return [...new Set(mentions(expression).flatMap((mention) => (mention.kind === kind ? mention.name : [])))];
}

/** The tests that a condition is put together from. */
export function testsIn(condition: Condition): Test[] {
  if ('not' in condition) return testsIn(condition.not);
  if ('all' in condition) return condition.all.flatMap(testsIn);
  return 'any' in condition ? condition.any.flatMap(testsIn) : [condition];
}

export function stepsOf(model: Pick<Model, 'members'>): Step[] {
  return Object.values(model.members).flatMap((member) => member.turns.flatMap((turn) => turn.do));
}
