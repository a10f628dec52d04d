// Members that come and go.
import { computeAll } from '../evaluate.ts';
import { meantBy } from '../groups.ts';
import { startingContext } from '../initial.ts';
import { mapTable, own } from '../json.ts';
import { emit, mover, now, type Move } from '../move.ts';
import { places } from '../places.ts';
import type { Model, Step } from '../spec.ts';
import type { Source } from '../state.ts';
import { noteAs, recalled } from './context.ts';
import { define, notedAs, nothing, valuesFor } from './define.ts';
import { oversized } from './guards.ts';

export const exit = define('exit', {
  names: nothing,
  computes: nothing,
  reads: nothing,
  writes: (_, { member }) => places('life', [member]),
  refusals: [],
  action: { words: [], args: () => true },
  rule: (move) => {
    mover(move).life = 'exited';
    return emit(move, 'exited', {});
  },
});

/** A fault, and no step: a schedule injects it, or the lesson scripts it. */
export function stop(move: Move): void {
  mover(move).life = 'stopped';
  emit(move, 'stopped', {});
}

/** Whether a scripted fault stops whoever has played this step. */
export function stopsAfter({ faults }: Model, { id }: Step): boolean {
  return faults.some((fault) => fault.on === id && 'stop' in fault);
}

const candidates = ({ groups, members }: Model, from: string) =>
  meantBy(groups, 'member', from).filter((member) => own(members, member));

export const spawn = define('spawn', {
  names: ({ from, as }) => [
    { kind: 'member', name: from, path: ['from'], orGroup: true, computable: 'value' },
    ...notedAs(as),
  ],
  computes: ({ facts }) => valuesFor('fact', facts, 'facts'),
  reads: nothing,
  writes: ({ from, as }, { model }) => [
    ...places('member', candidates(model, from)),
    ...places('fact', as === undefined ? [] : [as]),
  ],
  refusals: ['none-left', 'too-large'],
  action: null,
  rule: (move, { from, as, facts: values }) => {
    const { model, before } = move;
    const newcomer = candidates(model, from).find((member) => !move.view.isAlive(member));
    if (newcomer === undefined) return { code: 'none-left', subject: from };
    const facts = computeAll(values, move.view);
    const refusal = oversized(facts);
    if (refusal) return refusal;

    const [old, at] = [before.members[newcomer]!, now(move)];
    const source: Source = { kind: 'spawn', from: move.member, at };
    move.after.members[newcomer] = {
      context: {
        ...startingContext(model, newcomer, at),
        ...recalled(old, at),
        ...mapTable(facts, (value) => ({ value, source })),
      },
      notebook: old.notebook,
      mailbox: [],
      position: null,
      spent: old.spent.map(() => false),
      life: 'alive',
    };
    emit(move, 'spawned', { newcomer, facts, discarded: old.mailbox });
    return noteAs(move, as, newcomer);
  },
});
