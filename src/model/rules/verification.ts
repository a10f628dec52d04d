// The gate after a task: a verdict on its receipt, retries with feedback, and escalation.
import { computeAll, holds } from '../evaluate.ts';
import type { Refusal } from '../events.ts';
import { own, type Json, type Table } from '../json.ts';
import { named } from '../mentions.ts';
import { emit, learn, type Move } from '../move.ts';
import { mailIfAny, places, WHOLE_CONTEXT, type Place } from '../places.ts';
import type { Ruling, Status, StepArguments } from '../spec.ts';
import { define, itsTask, nothing, ON_A_TASK, theTask, valuesFor, type Site } from './define.ts';
import { oversized } from './guards.ts';
import { post } from './mail.ts';

const CANNOT_JUDGE = ['no-such-task', 'verdict-final', 'wrong-state', 'own-receipt', 'not-verifier'] as const;
const CANNOT_RULE = ['no-such-task', 'wrong-state', 'not-arbiter'] as const;

export const inspect = define('inspect', {
  names: theTask,
  computes: nothing,
  reads: (task) => places('task', [task]),
  writes: () => [WHOLE_CONTEXT],
  refusals: ['no-such-task', 'no-receipt'],
  action: ON_A_TASK,
  rule: (move, task) => {
    const entry = own(move.before.board.tasks, task);
    if (!entry?.receipt) return { code: entry ? 'no-receipt' : 'no-such-task', subject: task };
    const { facts, at } = entry.receipt;
    learn(move, facts, { kind: 'receipt', from: task, made: at });
    return emit(move, 'inspected', { task, facts });
  },
});

export const verdict = define('verdict', {
  names: itsTask,
  computes: ({ pass, feedback }) => [
    { expression: pass, path: ['pass'] },
    ...valuesFor('fact', feedback, 'feedback'),
  ],
  reads: nothing,
  writes: judging,
  refusals: [...CANNOT_JUDGE, 'too-large'],
  action: {
    words: ['task', 'result'],
    args: (task, result) => ({ task, pass: { equal: [result === 'pass', true] } }),
  },
  rule: (move, { task, pass, feedback: values }) => {
    const feedback = computeAll(values, move.view);
    const refusal = cannotJudge(move, task) ?? oversized(feedback);
    if (refusal) return refusal;

    const entry = move.before.board.tasks[task]!;
    const { retries, escalate } = move.model.tasks[task]!.verify!;
    const passed = holds(pass, move.view);
    const failures = entry.failures + (passed ? 0 : 1);
    const beyondRetries = escalate.length > 0 ? 'escalated' : 'failed';
    const status = passed ? 'verified' : failures <= retries ? 'returned' : beyondRetries;
    const arbiter = status === 'escalated' ? escalate[0] : undefined;
    move.after.board.tasks[task] = { ...entry, status, failures, arbiter };

    const used = named('fact', pass);
    const evidence = Object.fromEntries(
      Object.entries(move.view.context).filter(([fact]) => used.includes(fact)),
    );
    emit(move, 'judged', { task, passed, status, evidence });
    if (arbiter !== undefined) emit(move, 'escalated', { task, to: arbiter });
    carry(move, task, status === 'returned' ? entry.owner : arbiter, feedback);
    return undefined;
  },
});

/** A verdict or a ruling changes its task, and its feedback goes to the task's owner or its first arbiter. */
function judging({ task, feedback }: StepArguments['verdict' | 'decide'], { model }: Site): Place[] {
  const to = model.tasks[task]!.verify?.escalate.slice(0, 1) ?? [];
  return [...places('task', [task]), ...mailIfAny(feedback, { to, ownerOf: task })];
}

function cannotJudge(move: Move, subject: string): Refusal<(typeof CANNOT_JUDGE)[number]> | undefined {
  const entry = own(move.before.board.tasks, subject);
  const { verify } = move.model.tasks[subject]!;
  if (!entry) return { code: 'no-such-task', subject };
  if (entry.status === 'verified' || entry.status === 'failed') return { code: 'verdict-final', subject };
  if (entry.status !== 'reported' || !verify) return { code: 'wrong-state', subject };
  const listed = verify.by?.includes(move.member) ?? true;
  return ownReceipt(move, subject) ?? (listed ? undefined : { code: 'not-verifier', subject });
}

function ownReceipt({ model, before, member }: Move, subject: string): Refusal<'own-receipt'> | undefined {
  const barred = model.tasks[subject]!.verify!.independent && before.board.tasks[subject]!.owner === member;
  return barred ? { code: 'own-receipt', subject } : undefined;
}

/** The gate carries feedback itself, so the two sides need no right to message each other. */
function carry(move: Move, task: string, to: string | null | undefined, feedback: Table<Json>): void {
  if (to && Object.keys(feedback).length > 0) post(move, to, feedback, { gate: task });
}

function cannotRule(move: Move, subject: string): Refusal<(typeof CANNOT_RULE)[number]> | undefined {
  const entry = own(move.before.board.tasks, subject);
  if (!entry) return { code: 'no-such-task', subject };
  if (entry.status !== 'escalated') return { code: 'wrong-state', subject };
  return entry.arbiter === move.member ? undefined : { code: 'not-arbiter', subject };
}

export const escalate = define('escalate', {
  names: theTask,
  computes: nothing,
  reads: nothing,
  writes: (task) => places('task', [task]),
  refusals: CANNOT_RULE,
  action: ON_A_TASK,
  rule: (move, task) => {
    const refusal = cannotRule(move, task);
    if (refusal) return refusal;
    const chain = move.model.tasks[task]!.verify!.escalate;
    const to = chain[chain.indexOf(move.member) + 1];
    if (to === undefined) return { code: 'wrong-state', subject: task };
    move.after.board.tasks[task]!.arbiter = to;
    return emit(move, 'escalated', { task, to });
  },
});

const AFTER_RULING: Record<Ruling, Status> = { retry: 'returned', accept: 'verified', stop: 'failed' };

export const decide = define('decide', {
  names: itsTask,
  computes: ({ feedback }) => valuesFor('fact', feedback, 'feedback'),
  reads: nothing,
  writes: judging,
  refusals: [...CANNOT_RULE, 'own-receipt', 'too-large'],
  action: null,
  rule: (move, { task, ruling, feedback: values }) => {
    const feedback = computeAll(values, move.view);
    const refusal =
      cannotRule(move, task) ??
      (ruling === 'accept' ? ownReceipt(move, task) : undefined) ??
      oversized(feedback);
    if (refusal) return refusal;
    const entry = move.before.board.tasks[task]!;
    const status = AFTER_RULING[ruling];
    move.after.board.tasks[task] = { ...entry, status, failures: 0, arbiter: undefined };
    emit(move, 'ruled', { task, ruling, status });
    if (ruling === 'retry') carry(move, task, entry.owner, feedback);
    return undefined;
  },
});
