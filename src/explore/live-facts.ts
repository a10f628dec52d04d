// Which facts in a context will be read again. This is learnt from the moves that are played, and docs/search.md says
// why a walk that learns nothing new has proved it.
import { accessOf } from '../model/declared.ts';
import { mapTable, own, type Table } from '../model/json.ts';
import { named, testsIn } from '../model/mentions.ts';
import type { Model, Step } from '../model/spec.ts';
import type { MemberState, State } from '../model/state.ts';

/** A point in a script, together with which of the facts that the script asks after have come. */
interface Phase {
  live: Set<string>;
  /** Each phase that leads here, with the facts that every move from it has replaced. */
  sources: Map<Phase, string[]>;
}

interface Script {
  /** Those that a condition asks after with `knows`. */
  flags: string[];
  /** Those that decide which turn or step comes next are always live. */
  steering: string[];
  /** By turn and step. */
  reads: string[][][];
  phases: Map<string, Phase>;
}

/** Undefined for a member that may hand its whole context on. */
function scriptOf(model: Model, member: string): Script | undefined {
  const { turns } = model.members[member]!;
  const factsRead = (step: Step) =>
    accessOf(model, member, step).reads.flatMap((place) => (place.kind === 'fact' ? [place.name] : []));
  const reads = turns.map((turn) => turn.do.map(factsRead));
  if (reads.flat(2).includes(undefined)) return undefined;

  const tests = turns
    .flatMap((turn) => [turn.when, ...turn.do.map((step) => step.if)])
    .flatMap((condition) => (condition ? testsIn(condition) : []));
  return {
    flags: [...new Set(tests.flatMap((test) => ('knows' in test ? test.knows : [])))],
    steering: tests.flatMap((test) => ('received' in test ? [] : named('fact', test))),
    reads: reads as string[][][],
    phases: new Map(),
  };
}

function phaseOf(
  { flags, steering, reads, phases }: Script,
  { position, context, mailbox }: MemberState,
): Phase {
  let name = position ? `${position.turn}.${position.step}` : '';
  // A key may not tell a fact that waits in the mailbox from one that has come in, so neither does a phase.
  for (const flag of flags)
    name +=
      Object.hasOwn(context, flag) || mailbox.some(({ facts }) => Object.hasOwn(facts, flag)) ? '+' : '-';
  let phase = phases.get(name);
  if (!phase) {
    const live = new Set([...steering, ...(position ? reads[position.turn]![position.step]! : [])]);
    phases.set(name, (phase = { live, sources: new Map() }));
  }
  return phase;
}

export class LiveFacts {
  /** Counts what has been learnt. Keys from before it last rose may have left out too much. */
  lessons = 0;
  readonly #scripts: Table<Script | undefined>;
  readonly #members: string[];

  /** Twins share what is learnt, so that their keys stay alike. */
  constructor(model: Model, twins: string[][]) {
    this.#members = Object.keys(model.members);
    this.#scripts = mapTable(model.members, (_, member) => scriptOf(model, member));
    for (const [first, ...others] of twins)
      for (const twin of others) this.#scripts[twin] = this.#scripts[first!];
  }

  /** Undefined if all of them are live. */
  of(id: string, member: MemberState): ReadonlySet<string> | undefined {
    const script = this.#scripts[id];
    return script && phaseOf(script, member).live;
  }

  learn(before: State, after: State): void {
    for (const id of this.#members) {
      const [script, was, is] = [this.#scripts[id], before.members[id]!, after.members[id]!];
      if (script && was !== is && was.life === 'alive' && is.life === 'alive') this.#link(script, was, is);
    }
  }

  #link(script: Script, was: MemberState, is: MemberState): void {
    const [from, to] = [phaseOf(script, was), phaseOf(script, is)];
    const isReplaced = (fact: string) => own(was.context, fact) !== own(is.context, fact);
    const replaced = to.sources.get(from);
    if (replaced?.every(isReplaced)) return;
    to.sources.set(from, (replaced ?? Object.keys({ ...was.context, ...is.context })).filter(isReplaced));
    this.#spread(to);
  }

  /** A fact that is live after a move is live before it, unless the move replaces it. */
  #spread(start: Phase): void {
    for (let stack = [start], phase; (phase = stack.pop());) {
      for (const [source, replaced] of phase.sources) {
        const news = [...phase.live].filter((fact) => !source.live.has(fact) && !replaced.includes(fact));
        if (news.length === 0) continue;
        for (const fact of news) source.live.add(fact);
        this.lessons++;
        stack.push(source);
      }
    }
  }
}
