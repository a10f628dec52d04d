// What is known of a step without playing it, from the definition of its kind.
import type { Table } from './json.ts';
import { named, type Mention } from './mentions.ts';
import { places, type Place } from './places.ts';
import type { Computed, Name } from './rules/define.ts';
import { STEPS } from './rules/index.ts';
import type { Model, Step, StepKind, Value } from './spec.ts';

export function namesIn<K extends StepKind>(step: Step<K>): Name[] {
  return STEPS[step.kind].names(step.args);
}

export function computedBy<K extends StepKind>(step: Step<K>): Computed[] {
  return STEPS[step.kind].computes(step.args);
}

/** The tasks that a step acts on. */
export function tasksOf(step: Step): string[] {
  return namesIn(step).flatMap(({ kind, name }) => (kind === 'task' ? name : []));
}

/** The values that a step computes, each under the name of the fact, file or check that it becomes. */
export function outputsOf(step: Step): Table<Value> {
  return Object.fromEntries(
    computedBy(step).flatMap(({ becomes, expression }) => (becomes ? [[becomes.name, expression]] : [])),
  );
}

/** The facts, files and checks that a step gives a value, and the tasks that it puts on the board. */
export function suppliedBy(step: Step): Pick<Mention, 'kind' | 'name'>[] {
  return [
    ...namesIn(step).filter(({ supplied }) => supplied),
    ...computedBy(step).flatMap(({ becomes }) => becomes ?? []),
  ];
}

export function tasksPostedBy(step: Step): string[] {
  return suppliedBy(step).flatMap(({ kind, name }) => (kind === 'task' ? name : []));
}

export interface Access {
  reads: Place[];
  /** The step may depend on these too. */
  writes: Place[];
}

/** Covers the step in every state, played or refused. */
export function accessOf<K extends StepKind>(model: Model, member: string, step: Step<K>): Access {
  const { reads, writes } = STEPS[step.kind];
  const site = { model, member, step: step as Step };
  const inputs = computedBy(step).flatMap(({ expression }) => named('fact', expression));
  return { reads: [...places('fact', inputs), ...reads(step.args, site)], writes: writes(step.args, site) };
}
