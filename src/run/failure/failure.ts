// What exactly is wrong at the end of a run.
import { unfinished } from '../../model/board.ts';
import { compute, holds } from '../../model/evaluate.ts';
import { canonical, own, type Json } from '../../model/json.ts';
import { lockWaits } from '../../model/locks.ts';
import { outcomeOf } from '../../model/outcome.ts';
import type { Condition, Model, Test } from '../../model/spec.ts';
import type { State } from '../../model/state.ts';
import { worldView, type View } from '../../model/view.ts';
import { decisiveIn } from '../decisive.ts';
import type { Played } from '../frames.ts';
import { firstLoop } from '../loop.ts';
import type { Grounds } from './cause.ts';

export type Failure =
  | { kind: 'rule'; rule: string; grounds: Grounds }
  /** A `check` has failed in a lesson that has no goal to count it. */
  | { kind: 'goal' | 'check'; grounds: Grounds }
  | { kind: 'stall'; tasks: string[]; waiters: string[] }
  | { kind: 'loop'; from: number; to: number }
  /** A run without a goal passes, although the mail of these moves was lost. */
  | { kind: 'loss'; moves: number[] };

/** Which of several broken rules, or failed checks, is to be told. By default it is the first. */
export interface Focus {
  rule?: string;
  check?: string;
}

export function failureOf(played: Played, focus: Focus = {}): Failure | undefined {
  const { model, frames } = played;
  const { state } = frames.at(-1)!;
  const view = worldView(model, state);
  const groundsOf = (condition: Condition) => ({ tests: decisiveIn(condition, view, true), view });
  const rule = state.broken.find((id) => id === focus.rule) ?? state.broken[0];
  if (rule !== undefined) return { kind: 'rule', rule, grounds: groundsOf(model.always[rule]!) };

  switch (outcomeOf(model, state)) {
    case 'fail':
      return { kind: 'goal', grounds: groundsOf(model.goal!) };
    case 'stalled':
      return { kind: 'stall', tasks: unfinished(view), waiters: waitersIn(model, state) };
    case 'running': {
      const loop = firstLoop(model, frames);
      return loop && { kind: 'loop', ...loop };
    }
    case 'pass': {
      if (model.goal) return undefined;
      const failed = Object.keys(state.checks).filter((name) => !state.checks[name]!.passed);
      const check = failed.find((name) => name === focus.check) ?? failed[0];
      if (check !== undefined) return { kind: 'check', grounds: groundsOf({ passed: check }) };
      const moves = [...frames.keys()].filter((move) =>
        frames[move]!.events.some(({ type }) => type === 'dropped' || type === 'misaddressed'),
      );
      return moves.length > 0 ? { kind: 'loss', moves } : undefined;
    }
  }
}

const waitersIn = (model: Model, state: State) => lockWaits(model, state).map(({ member }) => member);

/** What tests find: their results, and the values that they compare. */
export function findingsOf(tests: Test[], view: View): string {
  return canonical(
    tests.map((test): Json => {
      if ('passed' in test) return [holds(test, view), own(view.checks, test.passed)?.value ?? null];
      const sides = 'equal' in test ? test.equal : 'atLeast' in test ? test.atLeast : undefined;
      return [holds(test, view), compute(sides ?? ('atMost' in test ? test.atMost : null), view)];
    }),
  );
}

/** Whether another run, which has come to this state, fails in the very same way. */
export function failsAlike(failure: Failure, model: Model, state: State): boolean {
  const [outcome, view] = [outcomeOf(model, state), worldView(model, state)];
  switch (failure.kind) {
    case 'loss':
      return false;
    case 'loop':
      return outcome === 'running';
    case 'stall':
      return failure.tasks.length > 0
        ? outcome === 'stalled' && unfinished(view).includes(failure.tasks[0]!)
        : waitersIn(model, state).includes(failure.waiters[0]!);
    case 'rule':
      return state.broken.includes(failure.rule);
    case 'goal':
    case 'check': {
      const { tests, view: seen } = failure.grounds;
      return outcome !== 'running' && findingsOf(tests, view) === findingsOf(tests, seen);
    }
  }
}
