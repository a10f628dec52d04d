// Refusals that do not depend on the board: a member's permissions, and the size of its values and of a mailbox.
import type { Refusal, RefusalCode } from '../events.ts';
import { own, type Json } from '../json.ts';
import type { Move } from '../move.ts';
import type { Model, Permissions } from '../spec.ts';

const CODES = {
  read: 'cannot-read',
  write: 'cannot-write',
  message: 'cannot-message',
  use: 'no-tool',
} as const satisfies Record<keyof Permissions, RefusalCode>;

export function isAllowed(
  { members }: Model,
  member: string,
  right: keyof Permissions,
  name: string,
): boolean {
  return members[member]!.may?.[right]?.includes(name) ?? true;
}

export function forbidden<Right extends keyof Permissions>(
  move: Move,
  right: Right,
  names: string[],
): Refusal<(typeof CODES)[Right]> | undefined {
  const subject = names.find((name) => !isAllowed(move.model, move.member, right, name));
  return subject === undefined ? undefined : { code: CODES[right], subject };
}

/** A turn that repeats can double a value at every move, so growth needs a bound. */
export const VALUE_LIMITS = { size: 100_000, depth: 100 };

/** Size counts a unit per item and per character. The walk stops as soon as a limit is passed. */
export function oversized(value: Json): Refusal<'too-large'> | undefined {
  let room = VALUE_LIMITS.size;
  const fits = (item: Json, depth: number): boolean => {
    room -= typeof item === 'string' ? item.length + 1 : 1;
    if (room < 0 || depth > VALUE_LIMITS.depth) return false;
    if (typeof item !== 'object' || item === null) return true;
    if (Array.isArray(item)) return item.every((part) => fits(part, depth + 1));
    return Object.entries(item).every(([key, part]) => fits(key, depth) && fits(part, depth + 1));
  };
  return fits(value, 0) ? undefined : { code: 'too-large' };
}

/** Each frame of a run has its own copy of a mailbox that changed, so a mailbox needs a bound too. */
export const MOST_MAIL = 1000;

export function overfull({ before }: Move, recipients: string[]): Refusal<'mailbox-full'> | undefined {
  const subject = recipients.find((name) => (own(before.members, name)?.mailbox.length ?? 0) >= MOST_MAIL);
  return subject === undefined ? undefined : { code: 'mailbox-full', subject };
}
