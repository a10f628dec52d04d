import { withBroken } from './always.ts';
import { computeAll } from './evaluate.ts';
import { mapTable, type Table } from './json.ts';
import type { Model, Task } from './spec.ts';
import type { Fact, MemberState, Snapshot, State, TaskState } from './state.ts';
import { emptyView } from './view.ts';

/** A task as it first appears on the board. */
export function freshTask(task: Task, preapproved: boolean | undefined, brief?: Snapshot): TaskState {
  const status = !task.approval ? 'pending' : preapproved ? 'approved' : 'awaiting_approval';
  return { status, owner: null, failures: 0, ...(brief && { brief }) };
}

export function startingContext(model: Model, member: string, at: number): Table<Fact> {
  const facts = computeAll(model.members[member]!.knows, emptyView(model));
  return mapTable(facts, (value) => ({ value, source: { kind: 'start', at } }));
}

export function initialState(model: Model): State {
  const view = emptyView(model);
  const board: State['board'] = { tasks: {}, preapproved: {}, speaker: model.floor[0] ?? null };
  for (const [id, task] of Object.entries(model.tasks)) {
    if (task.approval?.preapproved) board.preapproved[id] = true;
    const brief = task.brief && { facts: computeAll(task.brief, view), from: id, at: 0 };
    if (task.posted) board.tasks[id] = freshTask(task, task.approval?.preapproved, brief);
  }
  return withBroken(model, {
    moves: 0,
    messages: 0,
    members: mapTable(model.members, ({ turns, absent }, id): MemberState => ({
      context: absent ? {} : startingContext(model, id, 0),
      notebook: {},
      mailbox: [],
      position: null,
      spent: turns.map(() => false),
      life: absent ? 'absent' : 'alive',
    })),
    board,
    files: mapTable(computeAll(model.files, view), (value) => ({ value, by: null, at: 0 })),
    checks: {},
    locks: {},
    broken: [],
  });
}
