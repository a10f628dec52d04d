// Why a search does not end: what takes ever new values along one run.
import { initialState } from '../model/initial.ts';
import { equal, own, type Json, type Table } from '../model/json.ts';
import type { Model } from '../model/spec.ts';
import { step } from '../model/step.ts';
import type { Growth } from './result.ts';

/** No more of a run is read than this, so that it can be done between two reports of progress. */
export const MOVES_READ = 400;

/** A thing grows once it has had this many values in one run, or a mailbox this many messages. */
const MANY = 12;

export function growthIn(model: Model, schedule: string[]): Growth[] {
  const histories = new Map<string, { growth: Growth; values: Json[] }>();
  function note(growth: Growth, value: Json): void {
    const name = JSON.stringify(growth);
    if (!histories.has(name)) histories.set(name, { growth, values: [] });
    const { values } = histories.get(name)!;
    if (values.length <= MANY && !values.some((old) => equal(old, value))) values.push(value);
  }
  function noteChanges(was: Table<{ value: Json }>, is: typeof was, as: (name: string) => Growth): void {
    if (was === is) return;
    for (const [name, held] of Object.entries(is)) if (held !== own(was, name)) note(as(name), held.value);
  }

  let before = initialState(model);
  for (const entry of schedule.slice(0, MOVES_READ)) {
    const after = step(model, before, entry).state;
    noteChanges(before.files, after.files, (name) => ({ kind: 'file', name }));
    for (const [member, is] of Object.entries(after.members)) {
      const was = before.members[member]!;
      noteChanges(was.context, is.context, (name) => ({ kind: 'fact', member, name }));
      noteChanges(was.notebook, is.notebook, (name) => ({ kind: 'note', member, name }));
      if (was.mailbox !== is.mailbox) note({ kind: 'mailbox', member }, is.mailbox.length);
    }
    before = after;
  }
  return [...histories.values()].flatMap(({ growth, values }) => (values.length > MANY ? growth : []));
}
