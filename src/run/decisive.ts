// Which parts of a condition make it come out as it does.
import { compute, holds, subjectsIn } from '../model/evaluate.ts';
import { equal } from '../model/json.ts';
import { mentions } from '../model/mentions.ts';
import type { Condition, Test } from '../model/spec.ts';
import type { View } from '../model/view.ts';
import type { Subject } from './why.ts';

/** Every test that has a share in the result. Where one alone would settle it, `sufficient` keeps only the first. */
export function decisiveIn(condition: Condition, view: View, sufficient = false): Test[] {
  if ('not' in condition) return decisiveIn(condition.not, view, sufficient);
  if (!('all' in condition || 'any' in condition)) return [narrowed(condition, view)];
  const result = holds(condition, view);
  const parts = ('all' in condition ? condition.all : condition.any).filter(
    (part) => holds(part, view) === result,
  );
  const isOneEnough = sufficient && result === 'any' in condition;
  return parts.slice(0, isOneEnough ? 1 : undefined).flatMap((part) => decisiveIn(part, view, sufficient));
}

/** Two lists that differ are told by their first items that do. */
function narrowed(test: Test, view: View): Test {
  const [left, right] = 'equal' in test ? test.equal : [];
  if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return test;
  const at = left.findIndex((item, index) => !equal(compute(item, view), compute(right[index]!, view)));
  return at < 0 ? test : narrowed({ equal: [left[at]!, right[at]!] }, view);
}

/** The things of a run that a test looks at. */
export function subjectsOf(test: Test, view: View): Subject[] {
  return mentions(test).flatMap(({ kind, name, naming }): Subject[] => {
    if (kind === 'file' || kind === 'check') return [{ kind, name }];
    if (kind === 'task' || kind === 'member') return each(kind, name);
    if (kind !== 'fact' || view.self === undefined) return [];
    return [{ kind, member: view.self, name }, ...(naming ? each(naming, `$${name}`) : [])];
  });

  function each(kind: 'task' | 'member', spelt: string): Subject[] {
    return subjectsIn(kind, spelt, view).map((name) => ({ kind, name }));
  }
}
