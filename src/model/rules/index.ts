import type { Refusal } from '../events.ts';
import { own } from '../json.ts';
import { emit, type Move } from '../move.ts';
import type { Step, StepKind } from '../spec.ts';
import { adjourn, approve, preapprove, propose, reject, speak } from './approval.ts';
import { check, choose, forget, remember, restart, set, work } from './context.ts';
import type { Definition } from './define.ts';
import { add, read, swap, write } from './files.ts';
import { forbidden } from './guards.ts';
import { exit, spawn } from './life.ts';
import { lock, unlock } from './locks.ts';
import { send } from './mail.ts';
import { claim, complete, create, release, report } from './tasks.ts';
import { decide, escalate, inspect, verdict } from './verification.ts';

/** A learner's actions are listed in this order. */
export const STEPS: { [K in StepKind]: Definition<K> } = {
  create,
  claim,
  complete,
  report,
  propose,
  approve,
  reject,
  preapprove,
  inspect,
  escalate,
  send,
  read,
  write,
  set,
  forget,
  check,
  work,
  choose,
  remember,
  restart,
  speak,
  adjourn,
  verdict,
  decide,
  release,
  swap,
  add,
  lock,
  unlock,
  exit,
  spawn,
};

function applyRule<K extends StepKind>(move: Move, step: Step<K>): Refusal | undefined {
  if (step.computed) return { code: 'too-large' };
  const { names, rule } = STEPS[step.kind];
  const stray = names(step.args).find(({ kind, name }) => kind === 'task' && !own(move.model.tasks, name));
  return stray ? { code: 'no-such-task', subject: stray.name } : rule(move, step.args, step as Step);
}

/** Plays one step for the mover, once its names are computed. Returns false if it was refused. */
export function perform(move: Move, step: Step): boolean {
  const refusal = forbidden(move, 'use', step.using ? [step.using] : []) ?? applyRule(move, step);
  if (refusal) emit(move, 'refused', { ...refusal, step: step.kind });
  return !refusal;
}
