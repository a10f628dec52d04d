// The schedule entries that are open in a state, for the search and the lab to choose from.
import { textOf } from './json.ts';
import type { Model } from './spec.ts';
import type { State } from './state.ts';
import { nextStep } from './turns.ts';

/** The entries open to a member that can move: its own move, or one for each option of its decision. */
export function entriesOf(model: Model, state: State, member: string): string[] {
  const next = nextStep(model, state, member);
  if (next?.kind !== 'choose') return [member];
  return model.options[next.args]!.map((option) => `${member}:choose:${textOf(option)}`);
}

/** Every fault that would change this state, as schedule entries. */
export function possibleFaults(model: Model, state: State): string[] {
  const members = state.broken.length > 0 ? [] : Object.keys(model.members);
  return members.flatMap((member) => {
    const { mailbox, context, life } = state.members[member]!;
    const others = members.filter((other) => other !== member);
    const actions = [
      ...(mailbox.length > 0 ? ['drop', 'duplicate', ...others.map((other) => `misaddress:${other}`)] : []),
      ...(Object.keys(context).length > 0 && life === 'alive' ? ['wipe'] : []),
      ...(life === 'alive' ? ['stop'] : []),
    ];
    return actions.map((action) => `${member}:${action}`);
  });
}
