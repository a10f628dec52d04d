// Partial-order reduction. docs/search.md says why it loses no outcome.
import { testsIn } from '../model/mentions.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { isLastResort, isQuiet } from '../model/turns.ts';
import { Rivals } from './rivals.ts';

/** Once this many states in a row have had no set, one is looked for in only every so many, until one is found. */
const PATIENCE = { misses: 200, every: 20 };

/**
 * Returns a function that picks a stubborn set: members whose next moves commute with all that the rest can do
 * in the meantime. It gives the set with the fewest movers, but at least one, or undefined if there is none.
 */
export function stubbornSets(
  model: Model,
): (state: State, able: readonly string[], faultsLeft: boolean) => Set<string> | undefined {
  const rivals = new Rivals(model);
  const turns = Object.values(model.members).flatMap((member) => member.turns);
  const hasLastResorts = turns.some((turn) => isLastResort(model, turn));
  const watchesLives = [...turns.map(({ when }) => when), ...Object.values(model.always)].some(
    (condition) => condition && testsIn(condition).some((test) => 'alive' in test),
  );

  let misses = 0;

  return (state, able, faultsLeft) => {
    if (able.length <= (faultsLeft ? 0 : 1)) return undefined;
    // A late timeout waits for every other move, and a `stop` can change who is alive at any time.
    if ((hasLastResorts && isQuiet(model, state)) || (faultsLeft && watchesLives)) return undefined;
    if (++misses > PATIENCE.misses && misses % PATIENCE.every !== 0) return undefined;
    const rivalsOf = remembered((member) => rivals.of(state, member, faultsLeft));

    let best: Set<string> | undefined;
    // A set of all the movers saves nothing, unless it leaves faults out.
    let fewest = faultsLeft ? Infinity : able.length;
    function grow(set: Set<string>): void {
      let movers = 0;
      // The loop also visits the members that it adds.
      for (const member of set) {
        if (able.includes(member) && ++movers >= fewest) return;
        const more = rivalsOf(member);
        if (!more) return;
        for (const rival of more) set.add(rival);
      }
      [best, fewest] = [set, movers];
    }
    for (const member of able) if (fewest > 1) grow(new Set([member]));
    if (best) misses = 0;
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
