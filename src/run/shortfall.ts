// How a run falls short: what was wanted, what is there, and what kept the team from seeing it.
import { compute, holds } from '../model/evaluate.ts';
import { eventsOf } from '../model/events.ts';
import { equal, isTable, own, type Json } from '../model/json.ts';
import { named } from '../model/mentions.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { Condition, Value } from '../model/spec.ts';
import type { State } from '../model/state.ts';
import { worldView, type View } from '../model/view.ts';
import { wrongBeliefs, type WrongBelief } from './beliefs.ts';
import { blockagesOf, type Blockage } from './blockages.ts';
import type { Past } from './observe.ts';
import type { Thing } from './things.ts';
import { trace } from './why.ts';

/** One comparison in the goal, or in a broken rule, that does not hold. */
export interface Gap {
  /** The files that `found` is computed from, and those that `wanted` is. */
  files: string[];
  references: string[];
  found: Json;
  wanted: Json;
  /** Present if `wanted` is a limit, and not the very value. */
  bound?: 'atLeast' | 'atMost';
}

/** A fact that a member needs before it can go on, and does not have. */
export interface Lack {
  member: string;
  name: string;
  forgotten: boolean;
}

export interface Shortfall {
  gaps: Gap[];
  beliefs: WrongBelief[];
  lacks: Lack[];
  /** Two things that should agree, and do not. */
  clash?: [Thing, Thing];
  /** Messages that would have helped, and were lost or never sent. Until the run ends, one may yet come. */
  missing: Blockage[];
}

export function shortfallOf(past: Past): Shortfall {
  const move = past.frames.length - 1;
  const { state } = past.frames[move]!;
  const outcome = outcomeOf(past.model, state);
  // A run that breaks a rule ends before its time, so it is held to that rule and not to the goal.
  const rules = state.broken.map((rule) => past.model.always[rule]!);
  // While the team still works, a file that nobody has written yet is no fault.
  const gaps = gapsIn(
    rules.length > 0 ? { all: rules } : past.model.goal,
    worldView(past.model, state),
  ).filter(({ files }) => outcome !== 'running' || files.every((file) => isWritten(state, file)));
  const lacks = outcome === 'stalled' ? lacksIn(past) : [];
  const reliances = [
    ...gaps.flatMap(({ files }) => files.flatMap((name) => trace(past, { kind: 'file', name }).reliances)),
    ...lacks.map(({ member, name }) => ({ member, name, move })),
  ];
  return {
    gaps,
    lacks,
    beliefs: wrongBeliefs(past, move),
    clash: clashIn(past, gaps),
    missing: blockagesOf(past, outcome === 'running' ? [] : reliances).filter(
      ({ obstacle }) => obstacle === 'lost' || obstacle === 'untold',
    ),
  };
}

function gapsIn(goal: Condition | undefined, view: View): Gap[] {
  if (!goal || holds(goal, view)) return [];
  if ('all' in goal) return goal.all.flatMap((part) => gapsIn(part, view));
  if ('atMost' in goal) return overstep('atMost', ...goal.atMost, view);
  if ('atLeast' in goal) return overstep('atLeast', ...goal.atLeast, view);
  return 'equal' in goal ? differences(...goal.equal, view) : [];
}

function overstep(bound: Gap['bound'], left: Value, right: Value, view: View): Gap[] {
  const [files, references] = [named('file', left), named('file', right)];
  if (files.length > 0)
    return [{ files, references, found: compute(left, view), wanted: compute(right, view), bound }];
  return references.length > 0 ? overstep(bound === 'atMost' ? 'atLeast' : 'atMost', right, left, view) : [];
}

function differences(left: Value, right: Value, view: View): Gap[] {
  const [found, wanted] = [compute(left, view), compute(right, view)];
  if (equal(found, wanted)) return [];
  if (Array.isArray(left) && Array.isArray(right) && left.length === right.length)
    return left.flatMap((item, index) => differences(item, right[index]!, view));
  const files = named('file', left);
  if (files.length === 0 && named('file', right).length > 0) return differences(right, left, view);
  return [{ files, references: named('file', partsAmiss(right, found, view)), found, wanted }];
}

/** Of a wanted record, only the entries that differ point to the cause. */
function partsAmiss(wanted: Value, found: Json, view: View): Value {
  if (!isTable(found) || !isTable(wanted) || !('record' in wanted)) return wanted;
  return Object.entries(wanted.record)
    .filter(([key, part]) => !equal(own(found, key) ?? null, compute(part, view)))
    .map(([, part]) => part);
}

const isWritten = ({ files }: State, file: string) => (own(files, file)?.value ?? null) !== null;

function clashIn({ model, frames }: Past, gaps: Gap[]): Shortfall['clash'] {
  const { state } = frames.at(-1)!;
  const compared = eventsOf(frames.at(-1)!.events, 'judged')
    .filter(({ passed }) => !passed)
    .map(({ evidence }) =>
      Object.values(evidence).flatMap(({ source }) => (source.kind === 'file' ? source.from! : [])),
    );
  const differ = (one: string, other: string) =>
    isWritten(state, one) &&
    isWritten(state, other) &&
    !equal(state.files[one]!.value, state.files[other]!.value);
  for (const suspects of [...gaps.map(({ files, references }) => [...references, ...files]), ...compared]) {
    const [first, second, third] = new Set(suspects);
    if (first && second && !third && differ(first, second)) return [`file:${first}`, `file:${second}`];
  }
  for (const [task, { receipt }] of Object.entries(state.board.tasks)) {
    for (const [name, claimed] of Object.entries(receipt?.facts ?? {})) {
      const truth = own(model.truth, name) ?? null;
      const [file] = named('file', truth);
      if (file && !equal(claimed, compute(truth, worldView(model, state))))
        return [`receipt:${task}`, `file:${file}`];
    }
  }
  return undefined;
}

/** Only a fact that somebody once held counts: any other is simply a thing that has not happened. */
function lacksIn({ model, frames }: Past): Lack[] {
  const heldBy = (member: string, name: string) =>
    frames.some(({ state }) => own(state.members[member]!.context, name));
  const members = Object.keys(model.members);
  return members.flatMap((member) => {
    const { context, spent, life } = frames.at(-1)!.state.members[member]!;
    const turns = life !== 'alive' ? [] : model.members[member]!.turns.filter((_, index) => !spent[index]);
    return [...new Set(turns.flatMap(({ when }) => named('fact', when)))]
      .filter((name) => !own(context, name) && members.some((other) => heldBy(other, name)))
      .map((name) => ({ member, name, forgotten: heldBy(member, name) }));
  });
}
