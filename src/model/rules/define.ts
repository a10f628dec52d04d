// All that there is to say about one kind of step. The loader, the search and the views learn it from here.
import type { Refusal, RefusalCode } from '../events.ts';
import type { Table } from '../json.ts';
import { named, withinReach, type Mention } from '../mentions.ts';
import type { Move } from '../move.ts';
import { places, type Place } from '../places.ts';
import type { Condition, Model, Step, StepArguments, StepKind, Value } from '../spec.ts';

export interface Definition<K extends StepKind, Code extends RefusalCode = RefusalCode> {
  kind: K;
  /** The names that the arguments give. The other keys may take every name to be plain, and every task declared. */
  names: (args: StepArguments[K]) => Name[];
  /** What becomes of two values whose keys are computed to be the same name. By default the later one wins. */
  combine?: (earlier: Value, later: Value) => Value;
  /** The values and conditions in the arguments. */
  computes: (args: StepArguments[K]) => Computed[];
  /** What else the rule may depend on in any state, besides what it computes and what it writes. */
  reads: (args: StepArguments[K], site: Site) => Place[];
  /** What the rule may change in any state. The search is sound only if this and `reads` leave nothing out. */
  writes: (args: StepArguments[K], site: Site) => Place[];
  /** Any step can also be refused with `no-tool`, or over a computed name, before its rule is asked. */
  refusals: readonly Code[];
  /** How a learner plays it outside a script; null if they cannot. */
  action: Action<StepArguments[K]> | null;
  /** Either refuses, having changed nothing, or takes effect and returns nothing. */
  rule: (move: Move, args: StepArguments[K], step: Step) => Refusal<NoInfer<Code>> | undefined;
}

/** Holds a rule to the refusals that are declared beside it. */
export function define<K extends StepKind, Code extends RefusalCode = never>(
  kind: K,
  definition: Omit<Definition<NoInfer<K>, Code>, 'kind'>,
): Definition<K, Code> {
  return { kind, ...definition };
}

/** Where a step stands. It holds no state, so what is declared from it holds in every state. */
export interface Site {
  model: Model;
  member: string;
  step: Step;
}

/** Its `path` starts at the step's arguments. */
export interface Name extends Mention {
  /** Whether the step brings the thing about, rather than counting on it. */
  supplied?: true;
  /** Set if a lesson may compute the name. It is then the value at its path, or that path's key. */
  computable?: 'value' | 'key';
}

/** Its `path` starts at the step's arguments. */
export type Computed = { path: Mention['path'] } & (
  | { expression: Value; becomes: Pick<Mention, 'kind' | 'name'> }
  | { expression: Value | Condition; becomes?: never }
);

/** The schedule entry `MEMBER:kind:word…`. Each word has been checked by the time that `args` gets it. */
export interface Action<Arguments> {
  words: Word[];
  args: (...words: string[]) => Arguments;
}
export type Word = 'task' | 'member' | 'file' | 'lock' | 'new-file' | 'known-fact' | 'new-fact' | 'result';

export const nothing = (): never[] => [];

/** `names` for a step whose argument is a task, and for one that has it under `task`. */
export const theTask = (name: string): Name[] => [{ kind: 'task', name, path: [], computable: 'value' }];
export const itsTask = ({ task }: { task: string }): Name[] => [
  { kind: 'task', name: task, path: ['task'], computable: 'value' },
];

/** `names` for a step that gives values to the files that are its keys. */
export const itsFiles = (values: Table<Value>): Name[] =>
  Object.keys(values).map((name) => ({
    kind: 'file',
    name,
    path: [name],
    supplied: true,
    computable: 'key',
  }));

/** `names` for the fact under `as`, in which a step notes what it picked. */
export const notedAs = (name: string | undefined): Name[] =>
  name === undefined ? [] : [{ kind: 'fact', name, path: ['as'], supplied: true }];

/** What it takes to compute a value, or a condition of a step. */
export function inputsOf(model: Model, expression: Value | Condition): Place[] {
  return [
    ...places('fact', named('fact', expression)),
    ...places('task', withinReach(model, 'task', expression)),
  ];
}

export const ON_A_TASK: Action<string> = { words: ['task'], args: (task) => task };

/** `computes` for a table of values, found at `path`, that become facts or files under their keys. */
export function valuesFor(kind: 'fact' | 'file', values: Table<Value> = {}, ...path: string[]): Computed[] {
  return Object.entries(values).map(([name, expression]) => ({
    expression,
    path: [...path, name],
    becomes: { kind, name },
  }));
}
