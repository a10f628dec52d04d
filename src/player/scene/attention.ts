// How much each thing matters at a move, which decides what stays in view and what is lit.
import { holderOf, type Thing } from '../../run/things.ts';

/** In a beat of many moves, all is kept in view but only the last few things are lit. */
const MOST_LIT = 3;

/** Each tier outranks those before it, and a member ranks as high as the best of its things. */
export function ranksOf(tiers: (readonly Thing[])[]): ReadonlyMap<Thing, number> {
  const ranks = new Map<Thing, number>();
  tiers.forEach((things, tier) => {
    for (const thing of things) {
      ranks.set(thing, tier + 1);
      const holder = holderOf(thing);
      if (holder !== undefined) ranks.set(`member:${holder}`, tier + 1);
    }
  });
  return ranks;
}

export function latestOf(changed: Thing[]): Thing[] {
  return [...new Set(changed.toReversed())].slice(0, MOST_LIT);
}
