// From a step as it is written to one that the model plays.
import { namesIn } from '../model/declared.ts';
import { asName, plainText } from '../model/evaluate.ts';
import { isTable } from '../model/json.ts';
import { mentions } from '../model/mentions.ts';
import { renamed } from '../model/names.ts';
import type { Step, Value } from '../model/spec.ts';
import type { StepSource } from './types.ts';

/** The step with its names still spelt as values. */
export function actionOf({
  id,
  if: condition,
  takes,
  using,
  only: _only,
  each: _each,
  ...action
}: StepSource): Step {
  const [kind, args] = Object.entries(action)[0]!;
  return { kind, args, id, if: condition, takes, using } as Step;
}

/** A computed name's own spelling stands in for it. */
const standIn = (spelt: Value): string => asName(spelt);

export function toStep(source: StepSource): Step {
  const step = actionOf(source);
  const names = namesIn(step).flatMap(({ name, computable }): Value[] => (computable ? [name] : []));
  if (!names.some((name) => isTable(name) || mentions(name).length > 0))
    return names.every((name) => plainText(standIn(name)) === name)
      ? step
      : renamed(step, (name) => plainText(standIn(name)));
  // An escaped name waits with the rest, or `$$a` could be taken for the stand-in of `$a`.
  const late = names.filter((name) => typeof name !== 'string' || name.startsWith('$'));
  return {
    ...renamed(step, standIn),
    computed: Object.fromEntries(late.map((name) => [standIn(name), name])),
  };
}
