// Questions about the task board. They take the board alone, so a member may ask them.
import { own, type Table } from './json.ts';
import type { Task } from './spec.ts';
import type { Board } from './state.ts';

export interface BoardView {
  readonly tasks: Table<Task>;
  readonly board: Board;
}

export function isDone({ board }: BoardView, task: string): boolean {
  const status = own(board.tasks, task)?.status;
  return status === 'completed' || status === 'verified';
}

/** A task that the member has claimed and not yet handed in. */
export function taskInHand({ tasks }: Board, member: string): string | undefined {
  return Object.keys(tasks).findLast((task) => {
    const { owner, status } = tasks[task]!;
    return owner === member && (status === 'in_progress' || status === 'running');
  });
}

/** The dependencies that a task still waits for. */
export function blockers(view: BoardView, task: string): string[] {
  return view.tasks[task]!.after.filter((dependency) => !isDone(view, dependency));
}

/** A task that came back from its verifier is ready for its owner only. */
export function isReady(view: BoardView, task: string, member?: string): boolean {
  const entry = own(view.board.tasks, task);
  if (entry?.status === 'returned') return member === undefined || member === entry.owner;
  const open = entry?.status === 'pending' || entry?.status === 'approved';
  return open && view.tasks[task]!.after.every((dependency) => isDone(view, dependency));
}

/** Whether the task's gate waits for this member's approval, verdict or ruling. */
export function awaits({ tasks, board }: BoardView, task: string, member: string): boolean {
  const entry = own(board.tasks, task);
  if (!entry) return false;
  const { approval, verify } = tasks[task]!;
  if (entry.status === 'awaiting_approval') return approval?.by === member;
  if (entry.status === 'escalated') return entry.arbiter === member;
  if (entry.status !== 'reported' || !verify) return false;
  return (verify.by?.includes(member) ?? true) && !(verify.independent && entry.owner === member);
}

/** The tasks that failed or were rejected, and all that wait on those: none can ever be done. */
export function abandoned({ tasks, board }: BoardView): Set<string> {
  const memo = new Map<string, boolean>();
  const isAbandoned = (task: string): boolean => {
    const status = own(board.tasks, task)?.status;
    if (!memo.has(task)) {
      memo.set(task, status === 'failed' || status === 'rejected' || tasks[task]!.after.some(isAbandoned));
    }
    return memo.get(task)!;
  };
  return new Set(Object.keys(tasks).filter(isAbandoned));
}

/** The tasks that a run at rest would be stalled on. */
export function unfinished(view: BoardView): string[] {
  const lost = abandoned(view);
  return Object.keys(view.tasks).filter(
    (task) => !view.tasks[task]!.optional && !isDone(view, task) && !lost.has(task),
  );
}
