// Partial-order reduction. docs/search.md says why it loses no outcome.
import { stepsOf, testsIn } from '../model/mentions.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { canMove, isLastResort, isQuiet } from '../model/turns.ts';
import { Rivals } from './rivals.ts';

/**
 * Returns a function that picks a stubborn set: members whose next moves commute with all that the rest can do
 * in the meantime. It gives the set with the fewest movers, but at least one, or undefined if there is none.
 */
export function stubbornSets(model: Model): (state: State, faultsLeft: boolean) => Set<string> | undefined {
  // A broken rule ends every member's moves, and a spawn gives back turns that were over. Footprints show neither.
  if (Object.keys(model.always).length > 0 || stepsOf(model).some(({ kind }) => kind === 'spawn'))
    return () => undefined;
  const rivals = new Rivals(model);
  const turns = Object.values(model.members).flatMap((member) => member.turns);
  const hasLastResorts = turns.some((turn) => isLastResort(model, turn));
  const watchesLives = turns.some(({ when }) => when && testsIn(when).some((test) => 'alive' in test));
  const members = Object.keys(model.members);

  return (state, faultsLeft) => {
    // A late timeout waits for every other move, and a `stop` can change who is alive at any time.
    if ((hasLastResorts && isQuiet(model, state)) || (faultsLeft && watchesLives)) return undefined;
    const moves = remembered((member) => canMove(model, state, member));
    const rivalsOf = remembered((member) => rivals.of(state, member, faultsLeft));

    let best: Set<string> | undefined;
    let fewest = Infinity;
    function grow(set: Set<string>): void {
      let movers = 0;
      // The loop also visits the members that it adds.
      for (const member of set) {
        if (moves(member) && ++movers >= fewest) return;
        const more = rivalsOf(member);
        if (!more) return;
        for (const rival of more) set.add(rival);
      }
      [best, fewest] = [set, movers];
    }
    for (const member of members) if (fewest > 1 && moves(member)) grow(new Set([member]));
    return best;
  };
}

function remembered<T>(compute: (member: string) => T): (member: string) => T {
  const known = new Map<string, T>();
  return (member) => {
    if (!known.has(member)) known.set(member, compute(member));
    return known.get(member)!;
  };
}
