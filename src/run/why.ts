// Why does this have that value? Follows provenance back through reads, writes and messages.
import { outputsOf } from '../model/declared.ts';
import { own } from '../model/json.ts';
import { named } from '../model/mentions.ts';
import type { Fact } from '../model/state.ts';
import { moverOf, type Frame, type Played } from './frames.ts';

type ValueSubject = { kind: 'fact'; member: string; name: string } | { kind: 'file' | 'check'; name: string };

/** What is no value is followed in causes.ts. A lock's `member` is one that waits for it. */
export type Subject =
  | ValueSubject
  | { kind: 'rule' | 'task' | 'member'; name: string }
  | { kind: 'lock'; name: string; member?: string };

/** A move that the value passed through; or, at move 0, something that was there from the start. */
export interface Hop {
  move: number;
  member?: string;
  /** Where the move left the value. Absent if it only passed it on, as in a message. */
  subject?: Subject;
  /** The hop that it passed the value on to. */
  next?: Hop;
}

/** A fact as a member held it after some move, when the chain relied on it. `fact` is absent if it held none. */
export interface Reliance {
  member: string;
  name: string;
  move: number;
  fact?: Fact;
}

export interface Trace {
  /** In the order in which they happened. */
  hops: Hop[];
  reliances: Reliance[];
}

export function trace(past: Played, subject: ValueSubject): Trace {
  const { follow, result } = tracer(past);
  follow(subject, past.frames.length - 1);
  return result();
}

/** Gathers the hops of any number of values, and passes through each only once. */
export function tracer({ model, frames }: Played) {
  const hops = new Map<string, Hop>();
  const reliances: Reliance[] = [];
  const seen = new Set<string>();
  const queue: { subject: ValueSubject; move: number; next?: Hop }[] = [];

  function addHop(hop: Hop): Hop {
    const key = JSON.stringify([hop.move, hop.move === 0 && hop.subject]);
    if (!hops.has(key)) hops.set(key, hop);
    return hops.get(key)!;
  }

  /** The move at which some member computed `name`, and then the facts that it computed it from. */
  function producedAt({ move, subject, next }: Hop, name: string, task?: string): void {
    const frame = frames[move]!;
    const member = moverOf(frame);
    if (member === undefined) return;
    const hop = addHop({ move, member, subject, next });
    // A total rests on the one before it.
    if (frame.step?.kind === 'add' && subject?.kind === 'file')
      queue.push({ subject, move: move - 1, next: hop });
    const inputs =
      task === undefined ? inputsOf(frame, name) : named('fact', model.tasks[task]!.brief?.[name]);
    for (const input of inputs)
      queue.push({ subject: { kind: 'fact', member, name: input }, move: move - 1, next: hop });
  }

  function followFact(subject: Subject & { kind: 'fact' }, move: number, next?: Hop): void {
    const { member, name } = subject;
    const fact = own(own(frames[move]!.state.members, member)?.context, name);
    reliances.push({ member, name, move, fact });
    if (!fact) return;
    const { kind, at, made, from = '' } = fact.source;
    if (kind === 'note' || kind === 'spawn') return producedAt({ move: at, subject, next }, name);
    const hop = addHop({ move: at, member, subject, next });
    if (kind === 'file') queue.push({ subject: { kind: 'file', name: from }, move: at - 1, next: hop });
    else if (made !== undefined)
      producedAt({ move: made, next: hop }, name, kind === 'brief' ? from : undefined);
  }

  function follow(start: ValueSubject, after: number, onTo?: Hop): void {
    queue.push({ subject: start, move: after, next: onTo });
    for (const { subject, move, next } of queue) {
      const key = JSON.stringify([subject, move]);
      if (seen.has(key)) continue;
      seen.add(key);
      if (subject.kind === 'fact') followFact(subject, move, next);
      else {
        const { files, checks } = frames[move]!.state;
        const entry = subject.kind === 'file' ? own(files, subject.name) : own(checks, subject.name);
        if (entry?.at === 0) addHop({ move: 0, subject, next });
        else if (entry) producedAt({ move: entry.at, subject, next }, subject.name);
      }
    }
    queue.length = 0;
  }

  const result = (): Trace => ({ hops: [...hops.values()].sort((a, b) => a.move - b.move), reliances });
  return { hops, addHop, follow, result };
}

function inputsOf({ step }: Frame, name: string): string[] {
  if (!step) return [];
  if (step.kind === 'check') return named('fact', [step.args.value, step.args.expect]);
  if (step.kind === 'swap') return named('fact', [step.args.from, step.args.to]);
  const value = own(outputsOf(step), name);
  // A handoff of the whole context carries each fact under its own name.
  return value === undefined && step.kind === 'send' ? [name] : named('fact', value);
}
