// What is known of a step without playing it, from the definition of its kind.
import { own, type Table } from './json.ts';
import type { Mention } from './mentions.ts';
import { isComputed, withNames } from './names.ts';
import { places, type Place } from './places.ts';
import { inputsOf, type Computed, type Name } from './rules/define.ts';
import { STEPS } from './rules/index.ts';
import { stopsAfter } from './rules/life.ts';
import type { Model, Step, StepKind, Value } from './spec.ts';

export function namesIn<K extends StepKind>(step: Step<K>): Name[] {
  return STEPS[step.kind].names(step.args);
}

/** The names that are known without playing the step. */
export function plainNamesIn(step: Step): Name[] {
  return namesIn(step).filter(({ name, computable }) => !(computable && isComputed(step, name)));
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

/** The facts, files and checks that a step gives a value, the locks that it takes, and the tasks that it puts on the board. */
export function suppliedBy(step: Step): Pick<Mention, 'kind' | 'name'>[] {
  return [
    ...plainNamesIn(step).filter(({ supplied }) => supplied),
    // A file is among the names, since its name may be computed.
    ...computedBy(step).flatMap(({ becomes }) => (becomes && becomes.kind !== 'file' ? becomes : [])),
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

/** Covers the step in every state, played or refused, whatever its names come to. */
export function accessOf(model: Model, member: string, step: Step): Access {
  const values = [
    ...computedBy(step).map(({ expression }) => expression),
    ...Object.values(step.computed ?? {}),
  ];
  const cases = casesOf(model, step).map((each) => declaredBy(model, member, each));
  const widened = (place: Place): Place =>
    (place.kind === 'file' || place.kind === 'lock') && isComputed(step, place.name!)
      ? { kind: place.kind }
      : place;
  return {
    reads: [
      ...values.flatMap((value) => inputsOf(model, value)),
      ...cases.flatMap(({ reads }) => reads.map(widened)),
    ],
    writes: [
      ...cases.flatMap(({ writes }) => writes.map(widened)),
      ...places('life', stopsAfter(model, step) ? [member] : []),
    ],
  };
}

function declaredBy<K extends StepKind>(model: Model, member: string, step: Step<K>): Access {
  const { reads, writes } = STEPS[step.kind];
  const site = { model, member, step: step as Step };
  return { reads: reads(step.args, site), writes: writes(step.args, site) };
}

/** The step under each task, member or group that it can come to name. Files and locks cannot be listed. */
function casesOf(model: Model, step: Step): Step[] {
  const { tasks, members, groups } = model;
  const { kind } = namesIn(step).find(({ name, computable }) => computable && isComputed(step, name)) ?? {};
  const among = (...tables: object[]) =>
    tables.flatMap(Object.keys).map((name) => withNames(step, () => name));
  if (kind === 'task') return among(tasks);
  if (kind === 'member') return among(members, groups.member);
  if (kind === 'group') return among(groups.task);
  return tasksOf(step).every((task) => own(tasks, task)) ? [step] : [];
}
