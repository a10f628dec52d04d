// A task's way from the board to its hand-in.
import { blockers } from '../board.ts';
import { computeAll } from '../evaluate.ts';
import type { Refusal } from '../events.ts';
import { freshTask } from '../initial.ts';
import { isTable, own, type Json, type Table } from '../json.ts';
import { emit, learn, snapshot, type Move } from '../move.ts';
import { places, type Place } from '../places.ts';
import type { GroupClaim, Model, Status, StepArguments } from '../spec.ts';
import type { TaskState } from '../state.ts';
import { noteAs } from './context.ts';
import { define, inputsOf, itsTask, notedAs, nothing, ON_A_TASK, theTask, valuesFor } from './define.ts';
import { oversized } from './guards.ts';

const CANNOT_START = ['not-approved', 'not-executor', 'blocked'] as const;
const CANNOT_CLAIM = ['no-such-task', 'already-claimed', ...CANNOT_START] as const;
const CANNOT_HAND_IN = ['no-such-task', ...CANNOT_START, 'not-owner', 'wrong-state'] as const;

export const create = define('create', {
  names: (tasks) => tasks.map((name, index) => ({ kind: 'task', name, path: [index], supplied: true })),
  computes: nothing,
  reads: (tasks, { model }) => briefInputs(model, tasks),
  writes: (tasks) => places('task', tasks),
  refusals: ['task-exists', 'too-large'],
  action: null,
  rule: (move, tasks) => postTasks(move, tasks) ?? emit(move, 'created', { tasks }),
});

/** What whoever posts these tasks computes their briefs from. */
export function briefInputs(model: Model, tasks: string[]): Place[] {
  const values = tasks.flatMap((task) => Object.values(model.tasks[task]!.brief ?? {}));
  return inputsOf(model, values);
}

/** Puts all of the tasks on the board, each with its brief, or none of them. */
export function postTasks(move: Move, tasks: string[]): Refusal<'task-exists' | 'too-large'> | undefined {
  const { board } = move.before;
  const subject = tasks.find((task) => own(board.tasks, task));
  if (subject !== undefined) return { code: 'task-exists', subject };
  const briefs = tasks.map((task) => computeAll(move.model.tasks[task]!.brief, move.view));
  const refusal = oversized(briefs);
  if (refusal) return refusal;
  tasks.forEach((id, index) => {
    const task = move.model.tasks[id]!;
    const brief = task.brief && snapshot(move, briefs[index]!);
    move.after.board.tasks[id] = freshTask(task, own(board.preapproved, id), brief);
  });
  return undefined;
}

/** Before its names are computed, a claim of one task may hold an object too. */
const isGroupClaim = (args: unknown): args is GroupClaim => isTable(args) && 'from' in args;

const tasksOpenTo = (args: StepArguments['claim'], { groups }: Model) =>
  isGroupClaim(args) ? (own(groups.task, args.from) ?? []) : [args];

export const claim = define('claim', {
  names: (args) =>
    isGroupClaim(args)
      ? [{ kind: 'group', name: args.from, path: ['from'], computable: 'value' }, ...notedAs(args.as)]
      : theTask(args),
  computes: nothing,
  reads: (args, { model }) =>
    tasksOpenTo(args, model).flatMap((task) => places('task', model.tasks[task]!.after)),
  writes: (args, { model }) => {
    const tasks = tasksOpenTo(args, model);
    const briefed = tasks.flatMap((task) => Object.keys(model.tasks[task]!.brief ?? {}));
    const noted = isGroupClaim(args) && args.as !== undefined ? [args.as] : [];
    return [...places('ownership', tasks), ...places('fact', [...briefed, ...noted])];
  },
  refusals: [...CANNOT_CLAIM, 'nothing-ready'],
  action: ON_A_TASK,
  rule: (move, args) => {
    if (!isGroupClaim(args)) return cannotClaim(move, args) ?? take(move, args);
    const task = tasksOpenTo(args, move.model).find((candidate) => !cannotClaim(move, candidate));
    if (task === undefined) return { code: 'nothing-ready', subject: args.from };
    take(move, task);
    return noteAs(move, args.as, task);
  },
});

const resumes = ({ member }: Move, { status, owner }: TaskState) => status === 'returned' && owner === member;

function cannotClaim(move: Move, subject: string): Refusal<(typeof CANNOT_CLAIM)[number]> | undefined {
  const entry = own(move.before.board.tasks, subject);
  if (!entry) return { code: 'no-such-task', subject };
  if (resumes(move, entry)) return undefined;
  return entry.owner === null ? cannotStart(move, subject) : { code: 'already-claimed', subject };
}

function take(move: Move, task: string): undefined {
  const entry = move.before.board.tasks[task]!;
  const resumed = resumes(move, entry);
  const status = move.model.tasks[task]!.approval ? 'running' : 'in_progress';
  move.after.board.tasks[task] = { ...entry, status, owner: move.member };
  // A worker that resumes has had the brief, and reading it again would undo the feedback.
  const brief = resumed ? undefined : entry.brief;
  if (brief) learn(move, brief.facts, { kind: 'brief', from: task, made: brief.at });
  return emit(move, 'claimed', { task, brief: brief?.facts ?? {}, resumed });
}

const IN_HAND: Status[] = ['in_progress', 'running', 'returned'];

export const release = define('release', {
  names: theTask,
  computes: nothing,
  reads: nothing,
  writes: (task) => places('ownership', [task]),
  refusals: ['no-such-task', 'wrong-state'],
  action: ON_A_TASK,
  rule: (move, task) => {
    const entry = own(move.before.board.tasks, task);
    if (!entry) return { code: 'no-such-task', subject: task };
    if (!IN_HAND.includes(entry.status)) return { code: 'wrong-state', subject: task };
    const status = move.model.tasks[task]!.approval ? 'approved' : 'pending';
    move.after.board.tasks[task] = { ...entry, status, owner: null };
    return emit(move, 'released', { task, owner: entry.owner! });
  },
});

function cannotStart(move: Move, subject: string): Refusal<(typeof CANNOT_START)[number]> | undefined {
  const { status } = move.before.board.tasks[subject]!;
  const agent = move.model.tasks[subject]!.approval?.agent ?? move.member;
  if (status === 'awaiting_approval' || status === 'rejected') return { code: 'not-approved', subject };
  if (agent !== move.member) return { code: 'not-executor', subject };
  if (blockers(move.view, subject).length > 0) return { code: 'blocked', subject };
  return undefined;
}

export const complete = define('complete', {
  names: theTask,
  computes: nothing,
  reads: (task, { model }) => places('task', model.tasks[task]!.after),
  writes: (task) => places('ownership', [task]),
  refusals: CANNOT_HAND_IN,
  action: ON_A_TASK,
  rule: (move, task) => cannotHandIn(move, task) ?? handIn(move, task),
});

export const report = define('report', {
  names: itsTask,
  computes: ({ facts }) => valuesFor('fact', facts, 'facts'),
  reads: ({ task }, { model }) => places('task', model.tasks[task]!.after),
  writes: ({ task }) => places('ownership', [task]),
  refusals: [...CANNOT_HAND_IN, 'too-large'],
  action: null,
  rule: (move, { task, facts: values }) => {
    const facts = values && computeAll(values, move.view);
    return cannotHandIn(move, task) ?? oversized(facts ?? {}) ?? handIn(move, task, facts);
  },
});

function handIn(move: Move, task: string, given?: Table<Json>): undefined {
  const facts = given ?? {};
  const gated = move.model.tasks[task]!.verify !== undefined;
  move.after.board.tasks[task] = {
    ...move.before.board.tasks[task]!,
    status: gated ? 'reported' : 'completed',
    owner: move.member,
    ...((gated || given) && { receipt: snapshot(move, facts) }),
  };
  return gated ? emit(move, 'reported', { task, facts }) : emit(move, 'completed', { task });
}

function cannotHandIn(move: Move, subject: string): Refusal<(typeof CANNOT_HAND_IN)[number]> | undefined {
  const entry = own(move.before.board.tasks, subject);
  if (!entry) return { code: 'no-such-task', subject };
  // The executor of an approved action may file its receipt without having announced a start.
  if (move.model.tasks[subject]!.approval && entry.owner === null) return cannotStart(move, subject);
  if (entry.owner !== move.member) return { code: 'not-owner', subject };
  if (entry.status !== 'in_progress' && entry.status !== 'running') return { code: 'wrong-state', subject };
  return undefined;
}
