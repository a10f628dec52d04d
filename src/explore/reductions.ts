// The shortcuts of one search, and the two guesses among them that a walk may prove wrong. docs/search.md has the argument.
import { partsOf, type Part } from '../model/key.ts';
import type { State } from '../model/state.ts';
import { step } from '../model/step.ts';
import type { Work } from '../run/work.ts';
import type { Question } from './choices.ts';
import { Keys } from './keys.ts';
import { LiveFacts } from './live-facts.ts';
import { mailBound } from './mail-bound.ts';
import { privateSteps } from './private-steps.ts';
import { whileFaultsAreLeft, withNoFaultLeft } from './readings.ts';
import { stubbornSets } from './stubborn.ts';
import { keepsTwins, twinsIn } from './twins.ts';

/** All that one walk may leave out. */
export interface Shortcuts {
  /** For the states with no fault left, and for the others. */
  keys: readonly [Keys, Keys];
  stubbornSet(state: State, movers: readonly string[], faultsLeft: boolean): Set<string> | undefined;
  isPrivate(state: State, member: string, faultsLeft: boolean): boolean;
  /** False once the keys are known to have merged states that may differ. */
  areSound(): boolean;
}

export interface Reductions {
  /** Every move of a search goes through here. */
  play: (state: State, entry: string) => State;
  /** For a new walk, with all that the earlier ones have shown. */
  shortcuts(): Shortcuts;
  /** Leaves no more facts out of the keys. */
  keepAllFacts(): void;
}

export function noReductions({ model }: Question): Reductions {
  const newKeys = () => new Keys(partsOf(model), Object.keys(model.members), [], () => true);
  return {
    play: (state, entry) => step(model, state, entry).state,
    shortcuts: () => ({
      keys: [newKeys(), newKeys()],
      stubbornSet: () => undefined,
      isPrivate: () => false,
      areSound: () => true,
    }),
    keepAllFacts() {},
  };
}

export function* reductionsFor({ model, faults, isAimed }: Question): Work<Reductions> {
  let twins = yield* twinsIn(model, isAimed);
  let live: LiveFacts | undefined = new LiveFacts(model, twins);
  let latest: readonly Keys[] = [];
  const bound = mailBound(model, faults);
  const stubborn = stubbornSets(model);
  const isPrivate = privateSteps(model, isAimed);

  return {
    play(before, entry) {
      const { state } = step(model, before, entry);
      live?.learn(before, state);
      return state;
    },
    shortcuts() {
      if (latest.some(({ isSound }) => !isSound)) twins = [];
      const lessons = live?.lessons;
      const keysOf = (parts: Part[]) =>
        new Keys(parts, Object.keys(model.members), twins, keepsTwins(model, twins));
      const keys = [
        keysOf([...partsOf(model, withNoFaultLeft(model, live)), ...bound.parts]),
        keysOf(partsOf(model, whileFaultsAreLeft(model, live))),
      ] as const;
      latest = keys;
      return {
        keys,
        stubbornSet: (state, ...rest) => (bound.isNear(state) ? undefined : stubborn(state, ...rest)),
        isPrivate,
        areSound: () => live?.lessons === lessons && keys.every(({ isSound }) => isSound),
      };
    },
    keepAllFacts() {
      live = undefined;
    },
  };
}
