// A lock guards nothing by itself. It only keeps those who ask for it waiting.
import { own } from '../json.ts';
import { emit } from '../move.ts';
import { places } from '../places.ts';
import type { State } from '../state.ts';
import { define, nothing, type Action } from './define.ts';

const ON_A_LOCK: Action<string> = { words: ['lock'], args: (name) => name };

export function isHeldAgainst({ locks }: State, name: string, member: string): boolean {
  return (own(locks, name) ?? member) !== member;
}

/** It is never refused: while another holds the lock, the move is impossible. */
export const lock = define('lock', {
  names: (name) => [{ kind: 'lock', name, path: [], supplied: true, computable: 'value' }],
  computes: nothing,
  reads: nothing,
  writes: (name) => places('lock', [name]),
  refusals: [],
  action: ON_A_LOCK,
  rule: (move, name) => {
    const { locks } = move.before;
    move.after.locks = { ...locks, [name]: move.member };
    return emit(move, 'locked', { lock: name, again: own(locks, name) === move.member });
  },
});

export const unlock = define('unlock', {
  names: (name) => [{ kind: 'lock', name, path: [], computable: 'value' }],
  computes: nothing,
  reads: nothing,
  writes: (name) => places('lock', [name]),
  refusals: ['not-holder'],
  action: ON_A_LOCK,
  rule: (move, name) => {
    const { locks } = move.before;
    if (own(locks, name) !== move.member) return { code: 'not-holder', subject: name };
    move.after.locks = Object.fromEntries(Object.entries(locks).filter(([held]) => held !== name));
    return emit(move, 'unlocked', { lock: name });
  },
});
