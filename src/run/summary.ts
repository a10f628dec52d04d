import { eventsOf, type RefusalCode } from '../model/events.ts';
import { mapTable, type Json, type Table } from '../model/json.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Status } from '../model/spec.ts';
import { eventsIn, scheduleOf } from './frames.ts';
import type { Run } from './run.ts';

/** How a run ended, as plain data. Its keys are public: add to them, never change them. */
export interface Summary {
  outcome: Outcome;
  /** Present when the move limit stopped the run. */
  reason?: string;
  tasks: Table<{ status: Status; owner: string | null }>;
  members: Table<{ knows: Table<Json>; mailbox: number }>;
  files: Table<Json>;
  checks: Table<{ value: Json; passed: boolean }>;
  refusals: { member: string; code: RefusalCode }[];
  /** The rules that the last state breaks, in declared order. */
  broken: string[];
  schedule: string[];
}

/** @internal */
export function summarize({ frames, outcome, cutAt }: Pick<Run, 'frames' | 'outcome' | 'cutAt'>): Summary {
  const { board, members, files, checks, broken } = frames.at(-1)!.state;
  return {
    outcome,
    ...(cutAt !== undefined && { reason: `stopped at the limit of ${cutAt} moves` }),
    tasks: mapTable(board.tasks, ({ status, owner }) => ({ status, owner })),
    members: mapTable(members, ({ context, mailbox }) => ({
      knows: mapTable(context, (fact) => fact.value),
      mailbox: mailbox.length,
    })),
    files: mapTable(files, (file) => file.value),
    checks: mapTable(checks, ({ value, passed }) => ({ value, passed })),
    refusals: eventsOf(eventsIn(frames), 'refused').map(({ member, code }) => ({ member, code })),
    broken,
    schedule: scheduleOf(frames),
  };
}
