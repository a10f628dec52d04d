// Format 1, spelt as format 2. In format 1 a `$` at the start of a name is a letter like any other.
import { mapTable } from '../model/json.ts';
import { testsIn } from '../model/mentions.ts';
import { renamed } from '../model/names.ts';
import type { Condition, Step, Test } from '../model/spec.ts';
import { actionOf } from './steps.ts';
import type { StepSource } from './types.ts';

const escaped = (name: string) => (name.startsWith('$') ? `$${name}` : name);

/** Returns the very same step if it means the same in both formats. */
export function upgradeStep(source: StepSource): StepSource {
  const names: string[] = [];
  const { kind, args }: Step = renamed(actionOf(source), (name) => {
    names.push(name);
    return escaped(name);
  });
  return names.some((name) => name !== escaped(name)) ? { ...source, [kind]: args } : source;
}

function upgradeTest(test: Test): Test {
  if ('status' in test) {
    const [task, status] = test.status;
    return task === escaped(task) ? test : { status: [escaped(task), status] };
  }
  if (!('ready' in test || 'done' in test || 'awaits' in test)) return test;
  const [task] = Object.values(test) as [string];
  return task === escaped(task) ? test : (mapTable(test, escaped) as Test);
}

/** Returns the very same condition if it means the same in both formats. */
export function upgradeCondition(condition: Condition): Condition {
  if (testsIn(condition).every((test) => upgradeTest(test) === test)) return condition;
  if ('not' in condition) return { not: upgradeCondition(condition.not) };
  if ('all' in condition) return { all: condition.all.map(upgradeCondition) };
  return 'any' in condition ? { any: condition.any.map(upgradeCondition) } : upgradeTest(condition);
}
