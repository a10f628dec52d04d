// The gate before a task: a discussion, a proposal, and the word of the resource's owner.
import { computeAll } from '../evaluate.ts';
import type { Refusal } from '../events.ts';
import { own } from '../json.ts';
import { emit, type Move } from '../move.ts';
import { FLOOR, mailIfAny, places } from '../places.ts';
import { define, nothing, ON_A_TASK, theTask, valuesFor } from './define.ts';
import { overfull, oversized } from './guards.ts';
import { post } from './mail.ts';
import { briefInputs, postTasks } from './tasks.ts';

const CANNOT_SPEAK = ['discussion-closed', 'out-of-turn'] as const;
const CANNOT_ANSWER = ['no-such-task', 'not-resource-owner', 'wrong-state'] as const;

function cannotSpeak(move: Move): Refusal<(typeof CANNOT_SPEAK)[number]> | undefined {
  const { speaker } = move.before.board;
  if (speaker === null) return { code: 'discussion-closed' };
  return speaker === move.member ? undefined : { code: 'out-of-turn', subject: speaker };
}

export const speak = define('speak', {
  names: nothing,
  computes: (values) => valuesFor('fact', values),
  reads: nothing,
  writes: (values, { model, member }) => [
    FLOOR,
    ...mailIfAny(values, { to: model.floor.filter((seat) => seat !== member) }),
  ],
  refusals: [...CANNOT_SPEAK, 'mailbox-full', 'too-large'],
  action: { words: ['known-fact'], args: (fact) => ({ [fact]: `$${fact}` }) },
  rule: (move, values) => {
    const facts = computeAll(values, move.view);
    const { floor } = move.model;
    const listeners = Object.keys(facts).length > 0 ? floor.filter((seat) => seat !== move.member) : [];
    const refusal = cannotSpeak(move) ?? overfull(move, listeners) ?? oversized(facts);
    if (refusal) return refusal;
    move.after.board.speaker = floor[(floor.indexOf(move.member) + 1) % floor.length]!;
    emit(move, 'spoke', { facts });
    for (const listener of listeners) post(move, listener, facts);
    return undefined;
  },
});

export const adjourn = define('adjourn', {
  names: nothing,
  computes: nothing,
  reads: nothing,
  writes: () => [FLOOR],
  refusals: CANNOT_SPEAK,
  action: null,
  rule: (move) => {
    const refusal = cannotSpeak(move);
    if (refusal) return refusal;
    move.after.board.speaker = null;
    return emit(move, 'adjourned', {});
  },
});

export const propose = define('propose', {
  names: (name) => [{ kind: 'task', name, path: [], supplied: true }],
  computes: nothing,
  reads: (task, { model }) => [FLOOR, ...briefInputs(model, [task])],
  writes: (task) => places('task', [task]),
  refusals: [...CANNOT_SPEAK, 'task-exists', 'too-large'],
  action: ON_A_TASK,
  rule: (move, task) =>
    (move.model.floor.length > 0 ? cannotSpeak(move) : undefined) ??
    postTasks(move, [task]) ??
    emit(move, 'proposed', { task, status: move.after.board.tasks[task]!.status }),
});

function notResourceOwner(move: Move, subject: string): Refusal<'not-resource-owner'> | undefined {
  const owns = move.model.tasks[subject]!.approval?.by === move.member;
  return owns ? undefined : { code: 'not-resource-owner', subject };
}

function answerProposal(
  move: Move,
  task: string,
  status: 'approved' | 'rejected',
): Refusal<(typeof CANNOT_ANSWER)[number]> | undefined {
  const entry = own(move.before.board.tasks, task);
  if (!entry) return { code: 'no-such-task', subject: task };
  const refusal = notResourceOwner(move, task);
  if (refusal) return refusal;
  if (entry.status !== 'awaiting_approval') return { code: 'wrong-state', subject: task };
  move.after.board.tasks[task] = { ...entry, status };
  return emit(move, status, { task });
}

export const approve = define('approve', {
  names: theTask,
  computes: nothing,
  reads: nothing,
  writes: (task) => places('task', [task]),
  refusals: CANNOT_ANSWER,
  action: ON_A_TASK,
  rule: (move, task) => answerProposal(move, task, 'approved'),
});

export const reject = define('reject', {
  names: theTask,
  computes: nothing,
  reads: nothing,
  writes: (task) => places('task', [task]),
  refusals: CANNOT_ANSWER,
  action: ON_A_TASK,
  rule: (move, task) => answerProposal(move, task, 'rejected'),
});

export const preapprove = define('preapprove', {
  names: (name) => [{ kind: 'task', name, path: [] }],
  computes: nothing,
  reads: nothing,
  writes: (task) => places('task', [task]),
  refusals: ['not-resource-owner'],
  action: ON_A_TASK,
  rule: (move, task) => {
    const refusal = notResourceOwner(move, task);
    if (refusal) return refusal;
    move.after.board.preapproved[task] = true;
    return emit(move, 'preapproved', { task });
  },
});
