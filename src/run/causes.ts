// Why did this come about? Beyond where values came from, follows what let each move happen: the claim that gave a
// member its task, the release that freed that task, the wait that ran out. The first screen never loads it.
import { isDone } from '../model/board.ts';
import { eventsOf } from '../model/events.ts';
import { meantBy } from '../model/groups.ts';
import { own } from '../model/json.ts';
import { lockWaits, type LockWait } from '../model/locks.ts';
import { named } from '../model/mentions.ts';
import type { Condition } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { isAlive, worldView } from '../model/view.ts';
import { decisiveIn, subjectsOf } from './decisive.ts';
import { lastChange, moverOf, type Played } from './frames.ts';
import { tracer, type Hop, type Subject, type Trace } from './why.ts';

export interface Explanation extends Trace {
  /** The waits for locks that it passed through. They make a circle if members wait for each other. */
  waits: LockWait[];
}

/** Explains each subject as it stands at the end of `past`, and each of `moves`. */
export function explain(past: Played, subjects: Subject[], moves: number[] = []): Explanation {
  const { model, frames } = past;
  const values = tracer(past);
  const waits = new Map<string, LockWait>();

  function addMove(move: number, next?: Hop, subject?: Subject): Hop | undefined {
    return move > 0 ? values.addHop({ move, member: moverOf(frames[move]!), subject, next }) : undefined;
  }

  function follow(subject: Subject, move: number, next?: Hop): void {
    const { state } = frames[move]!;
    const { name } = subject;
    const changeOf = (part: (state: State) => unknown) =>
      addMove(lastChange(frames, move, part), next, subject);
    switch (subject.kind) {
      case 'rule':
        if (state.broken.includes(name)) followRule(model.always[name]!, move, next);
        return;
      case 'member':
        changeOf(({ members }) => own(members, name)?.life);
        return;
      case 'task': {
        const hop = changeOf(({ board }) => own(board.tasks, name)?.status);
        const entry = own(state.board.tasks, name);
        if (entry?.owner && !isDone(worldView(model, state), name)) followHolder(entry.owner, move, hop);
        return;
      }
      case 'lock': {
        const holder = own(state.locks, name);
        const hop = changeOf(({ locks }) => own(locks, name));
        if (subject.member !== undefined) followWait(subject.member, move, next);
        else if (holder !== undefined) followHolder(holder, move, hop);
        return;
      }
      case 'fact':
      case 'file':
      case 'check':
        values.follow(subject, move, next);
    }
  }

  /** What keeps a member from letting go of a task or a lock: it has gone, or it waits itself. */
  function followHolder(member: string, move: number, next?: Hop): void {
    if (isAlive(frames[move]!.state, member)) followWait(member, move, next);
    else follow({ kind: 'member', name: member }, move);
  }

  function followWait(member: string, move: number, next?: Hop): void {
    const wait = lockWaits(model, frames[move]!.state).find((each) => each.member === member);
    if (!wait || waits.has(member)) return;
    waits.set(member, wait);
    follow({ kind: 'lock', name: wait.lock }, move, next);
  }

  function followRule(rule: Condition, move: number, next?: Hop): void {
    const view = worldView(model, frames[move]!.state);
    for (const test of decisiveIn(rule, view))
      for (const subject of subjectsOf(test, view)) follow(subject, move, next);
    addMove(move, next);
  }

  function followEnablers(hop: Hop): void {
    const { move, member } = hop;
    if (member === undefined || move === 0) return;
    const { events, entry, step } = frames[move]!;
    const before = frames[move - 1]!.state;

    for (const { task } of eventsOf(events, 'claimed')) {
      const freed = lastChange(frames, move - 1, ({ board }) => own(board.tasks, task)?.owner ?? null);
      addMove(freed, hop, { kind: 'task', name: task });
    }
    for (const { task, owner } of eventsOf(events, 'released')) {
      addMove(
        lastChange(frames, move - 1, ({ board }) => own(board.tasks, task)?.owner),
        hop,
        { kind: 'task', name: task },
      );
      if (!isAlive(before, owner)) follow({ kind: 'member', name: owner }, move - 1, hop);
    }

    for (const { code, subject = '' } of eventsOf(events, 'refused')) {
      const seats = code === 'none-left' ? meantBy(model.groups, 'member', subject) : [];
      for (const name of seats) follow({ kind: 'member', name }, move, hop);
    }

    // A fault or a learner's action is no part of its member's turn.
    const { position } = before.members[member]!;
    if (!position || !step || entry !== member) return;
    const turn = model.members[member]!.turns[position.turn]!;
    if (turn.timeout)
      addMove(
        lastChange(frames, move - 1, ({ members }) => members[member]!.position === null),
        hop,
      );
    // A message is explained by what it says. Any other step also rests on the facts that named its file, task or lock.
    const { computed = {} } = turn.do[position.step]!;
    const names = step.kind === 'send' ? [] : named('fact', Object.values(computed));
    // A member that gives up waiting acts on what it then finds.
    for (const name of [...names, ...(turn.timeout ? named('fact', step.if) : [])])
      values.follow({ kind: 'fact', member, name }, move - 1, hop);
  }

  for (const subject of subjects) follow(subject, frames.length - 1);
  for (const move of moves) addMove(move);
  // This also visits the hops that it adds.
  for (const hop of values.hops.values()) followEnablers(hop);
  return { ...values.result(), waits: [...waits.values()] };
}
