// A learner's fix, laid over a model. It names turns and steps by id, and can do only what its challenge permits.
import { InputError, requireName } from '../model/input-error.ts';
import { mapTable, own, type Table } from '../model/json.ts';
import type { Model, Step, Turn } from '../model/spec.ts';
import { toStep } from './steps.ts';
import type { Fix, FixChallenge } from './types.ts';
import type { Unroller } from './unroll.ts';

/** The challenge with its steps and goal unrolled like those of the model, which is how the rest of this file takes it. */
export function unrolled(challenge: FixChallenge, { step, condition }: Unroller): FixChallenge {
  return {
    ...challenge,
    fix: mapTable(
      challenge.fix,
      (turn) => turn && { ...turn, add: turn.add?.map((offer) => step(offer, undefined)) },
    ),
    goal: challenge.goal && condition(challenge.goal),
  };
}

/** Every step that an editable turn may have, by id: its own, then those on offer. */
export function stepsOpenTo(turn: Turn, challenge: FixChallenge): Table<Step> {
  const offered = challenge.fix[turn.id!]?.add?.map(toStep) ?? [];
  return Object.fromEntries([...turn.do, ...offered].map((step) => [step.id!, step]));
}

/** The ids of the steps that no fix may leave out. */
export function stepsKeptIn(turn: Turn, challenge: FixChallenge): string[] {
  return turn.do.map(({ id }) => id!).filter((id) => !challenge.fix[turn.id!]?.remove?.includes(id));
}

export function applyFix(model: Model, challenge: FixChallenge | undefined, fix: Fix = {}): Model {
  const edited = Object.keys(fix);
  if (!challenge) {
    if (edited.length > 0) throw new InputError({ code: 'fix.notAllowed' });
    return model;
  }
  for (const turn of edited) requireName('turn', turn, Object.keys(challenge.fix));

  const edit = (turn: Turn): Turn => {
    const order = turn.id && own(fix, turn.id);
    if (!order) return turn;
    const steps = stepsOpenTo(turn, challenge);
    const miscounted = [...order, ...stepsKeptIn(turn, challenge)].find(
      (id) => order.filter((other) => other === id).length !== 1,
    );
    if (miscounted) throw new InputError({ code: 'fix.stepOnce', turn: turn.id!, step: miscounted });
    return { ...turn, do: order.map((id) => steps[requireName('step', id, Object.keys(steps))]!) };
  };
  return {
    ...model,
    members: mapTable(model.members, (member) => ({ ...member, turns: member.turns.map(edit) })),
    goal:
      challenge.goal && model.goal ? { all: [model.goal, challenge.goal] } : (challenge.goal ?? model.goal),
  };
}
