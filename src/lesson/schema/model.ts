// The part of a lesson that the model runs, as an author writes it.
import * as v from 'valibot';
import { isTable } from '../../model/json.ts';
import { DELIVERIES, RULINGS, TIMEOUTS, type StepArguments, type StepKind } from '../../model/spec.ts';
import { noSuch } from '../suggest.ts';
import {
  anyName,
  goalCondition,
  idOrFact,
  ifCondition,
  ruleCondition,
  memberValue,
  startValue,
  whenCondition,
  worldValue,
} from './expressions.ts';
import { inFormat, needsFormat2, sinceFormat2 } from './formats.ts';
import { because, expected } from './issues.ts';
import { choose, flag, id, list, name, object, oneOf, orKeyed, table, text, whole, yes } from './parts.ts';
import { only, param, structure } from './structure.ts';

const { optional } = v;
const facts = table(name, memberValue);
const group = optional(sinceFormat2('group', id));

const groupClaim = sinceFormat2('claim.from', object({ from: idOrFact, as: optional(name) }));
const claim = choose(v.union([anyName, groupClaim]), (input) =>
  isTable(input) && ('from' in input || 'as' in input) ? groupClaim : anyName,
);

const STEP_ARGUMENTS: { [K in StepKind]: v.GenericSchema<StepArguments[K]> } = {
  create: list(id),
  claim,
  complete: anyName,
  send: object({ to: anyName, facts: optional(facts), everything: optional(flag) }),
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
  approve: anyName,
  reject: anyName,
  preapprove: id,
  report: object({ task: anyName, facts: optional(facts) }),
  inspect: anyName,
  verdict: object({ task: anyName, pass: ifCondition, feedback: optional(facts) }),
  escalate: anyName,
  decide: object({ task: anyName, ruling: oneOf(RULINGS), feedback: optional(facts) }),
  release: sinceFormat2('release', anyName),
  swap: sinceFormat2('swap', object({ file: name, from: memberValue, to: memberValue })),
  add: sinceFormat2('add', facts),
  lock: sinceFormat2('lock', name),
  unlock: sinceFormat2('unlock', name),
  exit: sinceFormat2('exit', yes),
  spawn: sinceFormat2('spawn', object({ from: idOrFact, as: optional(name), facts: optional(facts) })),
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

export const turnEntries = {
  when: optional(whenCondition),
  repeat: optional(flag),
  timeout: optional(sinceFormat2('timeout', flag)),
  do: list(step),
};
const turn = object({ id: optional(id), ...turnEntries, ...structure });

const deliveries = inFormat(
  1,
  oneOf(DELIVERIES),
  (input) => input === 'one-at-a-time' && needsFormat2(input),
);
const delivery = orKeyed(deliveries, param);

const names = optional(list(name));
const member = object({
  knows: optional(table(name, startValue)),
  turns: optional(list(turn)),
  may: optional(object({ read: names, write: names, message: optional(list(id)), use: names })),
  person: optional(flag),
  group,
  absent: optional(sinceFormat2('absent', flag)),
  delivery: optional(sinceFormat2('delivery', delivery)),
  ...structure,
});

const unlimited = v.literal('unlimited', because({ code: 'expected.retries' }));
const count = whole(0, 1000);
const retries = choose(v.union([count, unlimited]), (input) =>
  typeof input === 'number' ? count : unlimited,
);

const task = object({
  title: optional(text),
  after: optional(list(id)),
  group,
  optional: optional(sinceFormat2('optional', flag)),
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
  stop: object({ on: id, stop: sinceFormat2('stop', yes), ...structure }),
};
const fault = choose(v.union(Object.values(faultForms)), (input) => {
  const form = Object.entries(faultForms).find(([kind]) => isTable(input) && kind in input);
  return form?.[1] ?? { code: 'shape.fault', kinds: Object.keys(faultForms).join(', ') };
});

const members = table(id, v.nullable(member));
const layer = {
  delivery: optional(delivery),
  timeouts: optional(sinceFormat2('timeouts', orKeyed(oneOf(TIMEOUTS), param))),
  oncePerId: optional(flag),
  tasks: optional(table(id, v.nullable(task))),
  files: optional(table(name, startValue)),
  members: optional(members),
  floor: optional(list(id)),
  faults: optional(list(fault)),
  goal: optional(goalCondition),
  always: optional(sinceFormat2('always', table(id, ruleCondition))),
  truth: optional(table(name, worldValue)),
};

export const modelEntries = { ...layer, members, variants: optional(list(object({ only, ...layer }))) };

export type Layer = v.InferOutput<v.ObjectSchema<typeof layer, undefined>>;
export type ModelSource = v.InferOutput<v.ObjectSchema<typeof modelEntries, undefined>>;
export type MemberSource = v.InferOutput<typeof member>;
export type TurnSource = v.InferOutput<typeof turn>;
export type TaskSource = v.InferOutput<typeof task>;
