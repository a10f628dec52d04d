import { canonical, mapTable, own, type Json } from './json.ts';
import type { Model } from './spec.ts';
import type { Board, MemberState, State, TaskState } from './state.ts';

/** Two states have the same key when they differ only in what cannot affect the future. */
export function stateKey(model: Model, state: State): string {
  return canonical(partsOf(model).map((part) => part.essence(state)));
}

/** A piece of the state. A move leaves most pieces the very same objects, so a search need not read those again. */
export interface Part {
  of(state: State): unknown;
  essence(state: State): Json;
}

function part<T>(of: (state: State) => T, essence: (piece: T) => Json): Part {
  return { of, essence: (state) => essence(of(state)) };
}

/** All of the state but its counters, and `broken`, which follows from the rest. What a key left out, a search would overlook. */
type Keyed = Exclude<keyof State, 'moves' | 'messages' | 'broken' | 'board'> | keyof Board;

/** What is read of each piece. A search reads less, where it has shown that the rest cannot matter. */
export interface Reading {
  member(member: MemberState, id: string): Json;
  task(task: TaskState, id: string): Json;
  files: (files: State['files']) => Json;
  checks: (checks: State['checks']) => Json;
}

export function wholeReading(model: Model): Reading {
  return {
    member: (member) => memberEssence(model, member),
    task: (task, id) => taskEssence(task, model.tasks[id]!.verify?.retries),
    files: (files) => mapTable(files, (file) => file.value),
    checks: (checks) => mapTable(checks, (check) => check.passed),
  };
}

/** The members' parts come first, in declared order. */
export function partsOf(model: Model, reading = wholeReading(model)): Part[] {
  const parts: Record<Keyed, Part | Part[]> = {
    members: Object.keys(model.members).map((id) =>
      part(
        ({ members }) => members[id]!,
        (member) => reading.member(member, id),
      ),
    ),
    tasks: Object.keys(model.tasks).map((id) =>
      part(
        ({ board }) => own(board.tasks, id),
        (task) => (task ? reading.task(task, id) : null),
      ),
    ),
    preapproved: part(
      ({ board }) => board.preapproved,
      (preapproved) => preapproved,
    ),
    speaker: part(
      ({ board }) => board.speaker,
      (speaker) => speaker,
    ),
    files: part(({ files }) => files, reading.files),
    checks: part(({ checks }) => checks, reading.checks),
    locks: part(
      ({ locks }) => locks,
      (locks) => locks,
    ),
  };
  return Object.values(parts).flat();
}

function memberEssence(
  model: Model,
  { context, notebook, mailbox, position, spent, life, ...forgotten }: MemberState,
): Json {
  forgotten satisfies Record<string, never>;
  return [
    mapTable(context, (fact) => fact.value),
    mapTable(notebook, (note) => note.value),
    mailbox.map(({ facts, echoes, readers }) => [facts, echoes, model.oncePerId ? readers.toSorted() : []]),
    position && [position.turn, position.step],
    spent,
    life === 'alive',
  ];
}

function taskEssence(
  { status, owner, failures, brief, receipt, arbiter, ...forgotten }: TaskState,
  retries?: number,
): Json {
  forgotten satisfies Record<string, never>;
  const counted = retries === Infinity ? 0 : failures;
  return [status, owner, counted, brief?.facts ?? null, receipt?.facts ?? null, arbiter ?? null];
}
