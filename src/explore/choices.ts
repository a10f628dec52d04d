// The entries that a search tries in a state.
import { entriesOf, possibleFaults } from '../model/entries.ts';
import type { Model } from '../model/spec.ts';
import type { State } from '../model/state.ts';

/** What a search is asked. */
export interface Question {
  model: Model;
  /** How many faults a schedule may inject, and which. */
  faults: number;
  isAimed: (fault: string) => boolean;
}

export function ownEntries(model: Model, state: State, movers: readonly string[]): string[] {
  return movers.flatMap((member) => entriesOf(model, state, member));
}

/** Every fault or, given a stubborn set, only those that strike its members themselves. */
export function faultEntries({ model, isAimed }: Question, state: State, only?: Set<string>): string[] {
  const faults = possibleFaults(model, state).filter(isAimed);
  if (!only) return faults;
  const own = [...only].flatMap((member) => [`${member}:wipe`, `${member}:stop`]);
  return faults.filter((fault) => own.includes(fault));
}
