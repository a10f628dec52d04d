// When a member can move, and what its own move does.
import { current } from 'immer';
import { holds } from './evaluate.ts';
import { emit, mover, type Move } from './move.ts';
import { withNamesComputed } from './names.ts';
import { isAllowed } from './rules/guards.ts';
import { perform } from './rules/index.ts';
import { stop, stopsAfter } from './rules/life.ts';
import { isHeldAgainst } from './rules/locks.ts';
import { deliver, deliveryTo } from './rules/mail.ts';
import type { Model, Step, Turn } from './spec.ts';
import type { State } from './state.ts';
import { isAlive, memberView, type MemberView } from './view.ts';

/** Whether the turn can start only when nothing else can happen. */
export function isLastResort({ timeouts }: Model, { timeout = false }: Turn): boolean {
  return timeout && timeouts === 'late';
}

function firstTurn(model: Model, { members }: State, view: MemberView, lastResort: boolean): number {
  const { spent } = members[view.self]!;
  return model.members[view.self]!.turns.findIndex(
    (turn, index) => !spent[index] && isLastResort(model, turn) === lastResort && holds(turn.when, view),
  );
}

/** Whether the member has a move that is no last resort. */
function isBusy(model: Model, state: State, member: string): boolean {
  const { life, position, mailbox } = state.members[member]!;
  if (life !== 'alive') return false;
  if (position) return takesMailNext(model, state, member) || lockAwaited(model, state, member) === undefined;
  return mailbox.length > 0 || firstTurn(model, state, memberView(model, state, member), false) >= 0;
}

/** Whether every wait has been long enough. */
export function isQuiet(model: Model, state: State): boolean {
  return !Object.keys(model.members).some((member) => isBusy(model, state, member));
}

function canTimeOut(model: Model, state: State, member: string): boolean {
  return (
    model.members[member]!.turns.some((turn) => isLastResort(model, turn)) &&
    isAlive(state, member) &&
    !state.members[member]!.position &&
    firstTurn(model, state, memberView(model, state, member), true) >= 0 &&
    isQuiet(model, state)
  );
}

export function canMove(model: Model, state: State, member: string): boolean {
  return state.broken.length === 0 && (isBusy(model, state, member) || canTimeOut(model, state, member));
}

/** The members that can move, in declared order. */
export function movers(model: Model, state: State): string[] {
  return Object.keys(model.members).filter((member) => canMove(model, state, member));
}

function takesMailNext(model: Model, state: State, member: string): boolean {
  return deliveryTo(model, member) === 'between-steps' && state.members[member]!.mailbox.length > 0;
}

function comingStep(model: Model, state: State, member: string): Step | undefined {
  const { position, life } = state.members[member]!;
  if (!position || life !== 'alive') return undefined;
  return model.members[member]!.turns[position.turn]!.do[position.step];
}

/** The step that the member's next move plays; undefined if that move is a boundary or takes in mail. */
export function nextStep(model: Model, state: State, member: string): Step | undefined {
  const step = takesMailNext(model, state, member) ? undefined : comingStep(model, state, member);
  return step?.computed ? withNamesComputed(step, memberView(model, state, member)) : step;
}

/** The lock that keeps the member from its coming step. One that lacks the step's tool is refused, and does not wait. */
export function lockAwaited(model: Model, state: State, member: string): string | undefined {
  const step = comingStep(model, state, member);
  if (step?.kind !== 'lock' || (step.using && !isAllowed(model, member, 'use', step.using))) return undefined;
  const lock = withNamesComputed(step, memberView(model, state, member)).args;
  return isHeldAgainst(state, lock, member) ? lock : undefined;
}

/** Returns the step that was played or refused, if the move was one. */
export function ownMove(move: Move): Step | undefined {
  const { position } = move.before.members[move.member]!;
  const step = nextStep(move.model, move.before, move.member);
  if (!position) crossBoundary(move);
  else if (!step) {
    deliver(move);
    advance(move, position.turn, position.step);
  } else if (perform(move, step)) {
    if (stopsAfter(move.model, step) && mover(move).life === 'alive') stop(move);
    advance(move, position.turn, position.step + 1);
  } else endTurn(move);
  return step;
}

function crossBoundary(move: Move): void {
  const { model, before, member } = move;
  const mail = before.members[member]!.mailbox.length;
  const received = deliver(move);
  const view = { ...viewNow(move), received };
  const usual = firstTurn(model, before, view, false);
  // With no mail and no usual turn, only a last resort can have let the member move.
  const turn = usual < 0 && mail === 0 ? firstTurn(model, before, view, true) : usual;
  move.events.unshift({ type: 'boundary', member, turn: turn < 0 ? null : turn, mail });
  if (turn < 0) return;
  const { repeat, timeout } = model.members[member]!.turns[turn]!;
  if (timeout) emit(move, 'timed-out', { turn });
  if (!repeat) mover(move).spent[turn] = true;
  advance(move, turn, 0);
}

/** Goes to the first step from `from` on whose `if` holds, or ends the turn. */
export function advance(move: Move, turn: number, from: number): void {
  const steps = move.model.members[move.member]!.turns[turn]!.do;
  let step = from;
  while (steps[step]?.if && !holds(steps[step]!.if, viewNow(move))) step++;
  if (step < steps.length && mover(move).life === 'alive') mover(move).position = { turn, step };
  else endTurn(move);
}

function endTurn(move: Move): void {
  mover(move).position = null;
  emit(move, 'turn-ended', {});
}

/** The mover's view with its context as this move has left it. A choice changes that context, never a param. */
function viewNow(move: Move): MemberView {
  return { ...move.view, params: move.model.params, context: current(mover(move)).context };
}
