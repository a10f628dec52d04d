// A learner's fix, laid over a model. It names turns and steps by id, and can do only what its challenge permits.
import { meantBy } from '../model/groups.ts';
import { InputError, requireName } from '../model/input-error.ts';
import { mapTable, own, type Table } from '../model/json.ts';
import type { Model, Step, Turn } from '../model/spec.ts';
import { toStep } from './steps.ts';
import type { Fix, FixChallenge, TurnSource } from './types.ts';
import type { Unroller } from './unroll.ts';

/** A challenge whose offers and goal are unrolled like the model, which is how the rest of this file takes it. */
export interface Repair extends FixChallenge {
  /** The turns on offer. The copies that an `each` makes share their id. */
  turns: (TurnSource & { for: string })[];
}

export function unrolled(challenge: FixChallenge, unroller: Unroller): Repair {
  const { step, turn: makeTurn, condition } = unroller;
  return {
    ...challenge,
    fix: mapTable(
      challenge.fix,
      (turn) => turn && { ...turn, add: turn.add?.map((offer) => step(offer, undefined)) },
    ),
    turns: Object.entries(challenge.fix).flatMap(([id, turn]) => {
      if (!turn || !('for' in turn)) return [];
      const { add: _add, remove: _remove, ...written } = turn;
      return unroller.unroll([{ ...written, id }], undefined, makeTurn);
    }),
    goal: challenge.goal && condition(challenge.goal),
  };
}

export function turnsOfferedTo(member: string, { groups }: Model, { turns }: Repair): Turn[] {
  return turns
    .filter((turn) => meantBy(groups, 'member', turn.for).includes(member))
    .map((turn) => ({ ...turn, do: turn.do.map(toStep) }));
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

/** A turn on offer is added, after its member's own, if the fix names it. */
export function applyFix(model: Model, challenge: Repair | undefined, fix: Fix = {}): Model {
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
    members: mapTable(model.members, (member, id) => {
      const added = turnsOfferedTo(id, model, challenge).filter((turn) => own(fix, turn.id!));
      return { ...member, turns: [...member.turns, ...added].map(edit) };
    }),
    goal:
      challenge.goal && model.goal ? { all: [model.goal, challenge.goal] } : (challenge.goal ?? model.goal),
  };
}
