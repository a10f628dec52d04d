// The one transition function. The player, the command line and the search all call `step`.
import { Immer } from 'immer';
import { ACTION_NAMES, actionStep, requireArguments } from './actions.ts';
import { withBroken } from './always.ts';
import { isReady } from './board.ts';
import type { Event } from './events.ts';
import { FAULT_KINDS, inject, isFault } from './faults.ts';
import { InputError, unknownName } from './input-error.ts';
import { own, textOf } from './json.ts';
import type { Move } from './move.ts';
import { perform } from './rules/index.ts';
import { isHeldAgainst } from './rules/locks.ts';
import type { Model, Step } from './spec.ts';
import type { State } from './state.ts';
import { advance, canMove, lockAwaited, movers, nextStep, ownMove } from './turns.ts';
import { memberView } from './view.ts';

export interface Transition {
  state: State;
  events: Event[];
  /** The step that was played or refused, with its names computed; absent for a boundary, a delivery or a fault. */
  step?: Step;
}

// Our own instance leaves a host page's Immer settings alone. The search cannot afford freezing.
const { produce } = new Immer({ autoFreeze: false });

/** Plays one schedule entry: `member`, or `member:action[:argument…]`. Throws an InputError if it is impossible. */
export function step(model: Model, before: State, entry: string): Transition {
  const [member = '', action, ...args] = entry.split(':');
  if (!own(model.members, member)) throw unknownName('member', member, Object.keys(model.members));
  if (before.broken.length > 0) throw new InputError({ code: 'move.ruleBroken', rule: before.broken[0]! });
  const events: Event[] = [];
  let played: Step | undefined;

  const moved = produce(before, (after) => {
    after.moves++;
    played = play(
      { model, member, view: memberView(model, before, member), before, after, events },
      action,
      args,
    );
  });
  const state = withBroken(model, moved);
  if (state.board.tasks !== before.board.tasks) events.push(...unblocked(model, before, state, member));
  if (state.broken.length > 0) events.push({ type: 'broke', member, rules: state.broken });
  return { state, events, step: played };
}

function play(move: Move, action: string | undefined, args: string[]): Step | undefined {
  if (action === undefined) return playOwnMove(move);
  if (action === 'choose') return playOwnMove(withChoice(move, args));
  if (isFault(action)) {
    requireArguments(action, args, action === 'misaddress' ? 'NAME' : '');
    inject(move, action, args[0]);
    return undefined;
  }
  if (!ACTION_NAMES.includes(action))
    throw unknownName('action', action, [...ACTION_NAMES, 'choose', ...FAULT_KINDS]);

  const { position, life } = move.before.members[move.member]!;
  if (life !== 'alive') throw new InputError({ code: `move.${life}`, member: move.member });
  const step = actionStep(move, action, args);
  if (step.kind === 'lock' && isHeldAgainst(move.before, step.args, move.member))
    throw lockedOut(move, step.args);
  perform(move, step);
  if (position) advance(move, position.turn, position.step);
  return step;
}

function lockedOut({ before, member }: Move, lock: string): InputError {
  return new InputError({ code: 'move.locked', member, lock, holder: own(before.locks, lock)! });
}

function playOwnMove(move: Move): Step | undefined {
  const { model, before, member } = move;
  if (!canMove(model, before, member)) {
    const lock = lockAwaited(model, before, member);
    if (lock !== undefined) throw lockedOut(move, lock);
    const others = movers(model, before);
    throw new InputError(
      others.length > 0
        ? { code: 'move.othersCan', member, others: others.join(', ') }
        : { code: 'move.runOver', member },
    );
  }
  return ownMove(move);
}

/** A `choose` step takes its param's value, so another choice is the same move under another value. */
function withChoice(move: Move, args: string[]): Move {
  const step = nextStep(move.model, move.before, move.member);
  if (step?.kind !== 'choose') throw new InputError({ code: 'move.noDecision', member: move.member });
  if (args.length === 0) requireArguments('choose', args, 'OPTION');
  // Unlike an id, an option may hold a colon.
  const wanted = args.join(':');
  const options = move.model.options[step.args]!;
  const option = options.find((candidate) => textOf(candidate) === wanted);
  if (option === undefined) throw unknownName('option', wanted, options.map(textOf));
  return { ...move, view: { ...move.view, params: { ...move.view.params, [step.args]: option } } };
}

function unblocked({ tasks }: Model, before: State, after: State, member: string): Event[] {
  const ready = (task: string, { board }: State) => isReady({ tasks, board }, task);
  return Object.keys(before.board.tasks)
    .filter((task) => before.board.tasks[task] === after.board.tasks[task])
    .filter((task) => ready(task, after) && !ready(task, before))
    .map((task) => ({ type: 'unblocked', member, task }));
}
