// Faults that a schedule injects. Those on mail strike the newest message in the member's mailbox.
import { InputError } from './input-error.ts';
import { emit, mover, type Move } from './move.ts';
import { replaceContext } from './rules/context.ts';
import { stop } from './rules/life.ts';
import { strike } from './rules/mail.ts';
import type { MailFault } from './spec.ts';

export const FAULT_KINDS = ['drop', 'duplicate', 'misaddress', 'wipe', 'stop'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export function isFault(action: string | undefined): action is FaultKind {
  return FAULT_KINDS.some((kind) => kind === action);
}

export function inject(move: Move, kind: FaultKind, address = ''): void {
  if (kind === 'wipe') {
    replaceContext(move, {});
    emit(move, 'wiped', {});
  } else if (kind === 'stop') {
    const { life } = mover(move);
    if (life !== 'alive')
      throw new InputError({
        code: life === 'stopped' ? 'move.alreadyStopped' : `move.${life}`,
        member: move.member,
      });
    stop(move);
  } else if (kind === 'misaddress') strikeNewest(move, { misaddress: address });
  else strikeNewest(move, kind === 'drop' ? { drop: true } : { duplicate: 1 });
}

function strikeNewest(move: Move, fault: MailFault): void {
  const { mailbox } = move.before.members[move.member]!;
  const message = mailbox.at(-1);
  if (!message) throw new InputError({ code: 'move.emptyMailbox', member: move.member });
  mover(move).mailbox = mailbox.slice(0, -1);
  strike(move, move.member, message, fault);
}
