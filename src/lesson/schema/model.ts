// The part of a lesson that the model runs, as an author writes it.
import * as v from 'valibot';
import { isTable } from '../../model/json.ts';
import type { StepArguments, StepKind } from '../../model/spec.ts';
import { noSuch } from '../suggest.ts';
import {
  goalCondition,
  ifCondition,
  memberValue,
  startValue,
  whenCondition,
  worldValue,
} from './expressions.ts';
import { because, expected } from './issues.ts';
import {
  choose,
  flag,
  id,
  list,
  name,
  object,
  oneOf,
  orKeyed,
  orList,
  scalar,
  table,
  text,
  whole,
  yes,
} from './parts.ts';

const { optional } = v;
const param = object({ param: id });
const facts = table(name, memberValue);

export const only = table(id, orList(scalar, list(scalar)));
const range = object({ from: optional(whole(0, 1000)), to: orKeyed(whole(0, 1000), param) });
const variable = v.pipe(text, v.regex(/^\p{L}+$/u, because({ code: 'shape.badVariable' })));
const structure = { only: optional(only), each: optional(table(variable, orList(range, list(scalar)))) };
export type Structure = v.InferOutput<v.ObjectSchema<typeof structure, undefined>>;

const STEP_ARGUMENTS: { [K in StepKind]: v.GenericSchema<StepArguments[K]> } = {
  create: list(id),
  claim: id,
  complete: id,
  send: object({ to: id, facts: optional(facts), everything: optional(flag) }),
  read: table(name, name),
  write: facts,
  set: facts,
  forget: list(name),
  check: object({ name, value: memberValue, expect: memberValue }),
  work: text,
  choose: id,
  remember: facts,
  restart: yes,
  speak: facts,
  adjourn: yes,
  propose: id,
  approve: id,
  reject: id,
  preapprove: id,
  report: object({ task: id, facts: optional(facts) }),
  inspect: id,
  verdict: object({ task: id, pass: ifCondition, feedback: optional(facts) }),
  escalate: id,
  decide: object({ task: id, ruling: oneOf(['retry', 'accept', 'stop']), feedback: optional(facts) }),
};

const stepOptions = {
  id: optional(id),
  if: optional(ifCondition),
  takes: optional(whole(0, 1_000_000)),
  using: optional(name),
  ...structure,
};
export type StepSource = Partial<StepArguments> &
  v.InferOutput<v.ObjectSchema<typeof stepOptions, undefined>>;

const stepForms = new Map(
  Object.entries(STEP_ARGUMENTS).map(([kind, args]) => [kind, object({ [kind]: args, ...stepOptions })]),
);

export const step = choose(v.union([...stepForms.values()]), (input) => {
  if (!isTable(input)) return expected('step')(input);
  const [kind, second] = Object.keys(input).filter((key) => stepForms.has(key));
  if (second) return { code: 'shape.twoSteps', first: kind!, second };
  if (kind) return stepForms.get(kind)!;
  const stray = Object.keys(input).find((key) => !(key in stepOptions));
  return stray ? noSuch('step', stray, [...stepForms.keys()]) : { code: 'shape.emptyStep' };
}) as v.GenericSchema<StepSource>;

const turn = object({
  id: optional(id),
  when: optional(whenCondition),
  repeat: optional(flag),
  do: list(step),
  ...structure,
});

const names = optional(list(name));
const member = object({
  knows: optional(table(name, startValue)),
  turns: optional(list(turn)),
  may: optional(object({ read: names, write: names, message: optional(list(id)), use: names })),
  person: optional(flag),
  ...structure,
});

const unlimited = v.literal('unlimited', because({ code: 'expected.retries' }));
const count = whole(0, 1000);
const retries = choose(v.union([count, unlimited]), (input) =>
  typeof input === 'number' ? count : unlimited,
);
const delivery = oneOf(['turn-boundary', 'between-steps']);

const task = object({
  title: optional(text),
  after: optional(list(id)),
  batch: optional(whole(1, 1000)),
  brief: optional(facts),
  approval: optional(object({ by: id, agent: optional(id), preapproved: optional(flag) })),
  verify: optional(
    object({
      by: optional(list(id)),
      independent: optional(flag),
      retries: optional(orKeyed(retries, param)),
      escalate: optional(list(id)),
    }),
  ),
  ...structure,
});

const faultForms = {
  drop: object({ on: id, drop: yes, ...structure }),
  duplicate: object({ on: id, duplicate: whole(1, 100), ...structure }),
  misaddress: object({ on: id, misaddress: id, ...structure }),
};
const fault = choose(v.union(Object.values(faultForms)), (input) => {
  const form = Object.entries(faultForms).find(([kind]) => isTable(input) && kind in input);
  return form?.[1] ?? { code: 'shape.fault', kinds: Object.keys(faultForms).join(', ') };
});

const members = table(id, v.nullable(member));
const layer = {
  delivery: optional(orKeyed(delivery, param)),
  oncePerId: optional(flag),
  tasks: optional(table(id, v.nullable(task))),
  files: optional(table(name, startValue)),
  members: optional(members),
  floor: optional(list(id)),
  faults: optional(list(fault)),
  goal: optional(goalCondition),
  truth: optional(table(name, worldValue)),
};

export const modelEntries = { ...layer, members, variants: optional(list(object({ only, ...layer }))) };

export type Layer = v.InferOutput<v.ObjectSchema<typeof layer, undefined>>;
export type ModelSource = v.InferOutput<v.ObjectSchema<typeof modelEntries, undefined>>;
export type MemberSource = v.InferOutput<typeof member>;
export type TaskSource = v.InferOutput<typeof task>;
export type Only = v.InferOutput<typeof only>;
