// Computed names. A rule never meets one: the names of a step are worked out just before it is played.
import { asName, computeAll } from './evaluate.ts';
import { own, type Table } from './json.ts';
import { oversized } from './rules/guards.ts';
import { STEPS } from './rules/index.ts';
import type { Step, StepKind, Value } from './spec.ts';
import type { View } from './view.ts';

/** The step with another name in place of each one that may be computed. */
export function renamed<K extends StepKind>(step: Step<K>, rename: (name: string) => string): Step<K> {
  const { names, combine } = STEPS[step.kind];
  const slots = names(step.args).filter(({ computable }) => computable);
  const [first] = slots;
  if (!first) return step;
  if (first.path.length === 0) return { ...step, args: rename(first.name) };

  const slotAt = new Map(slots.map((slot) => [slot.path[0], slot]));
  const args = new Map<string, Value>();
  for (const [key, item] of Object.entries(step.args as Table<Value>)) {
    const slot = slotAt.get(key);
    if (slot?.computable === 'key') {
      const name = rename(key);
      args.set(name, combine && args.has(name) ? combine(args.get(name)!, item) : item);
    } else args.set(key, slot ? rename(slot.name) : item);
  }
  return { ...step, args: Object.fromEntries(args) };
}

export function isComputed({ computed }: Pick<Step, 'computed'>, name: string): boolean {
  return own(computed, name) !== undefined;
}

/** The step as it would be if each computed name came to what `nameFor` says. */
export function withNames<K extends StepKind>(step: Step<K>, nameFor: (standIn: string) => string): Step<K> {
  const named = renamed(step, (name) => (isComputed(step, name) ? nameFor(name) : name));
  return { ...named, computed: undefined };
}

/** Names that are too large to work out are left as they are, and the step is then refused. */
export function withNamesComputed<K extends StepKind>(step: Step<K>, view: View): Step<K> {
  if (!step.computed) return step;
  const values = computeAll(step.computed, view);
  return oversized(Object.values(values)) ? step : withNames(step, (standIn) => asName(values[standIn]!));
}
