// The runs that a learner has made by hand. Acting in the past adds one and loses none.
import { SvelteMap } from 'svelte/reactivity';
import type { Outcome } from '../model/outcome.ts';
import { scheduleOf } from '../run/frames.ts';
import { encodeLink, type Link } from '../run/link.ts';
import type { Run, RunInput } from '../run/run.ts';

interface Branch {
  input: RunInput;
  /** The run that it was forked from, if it was. */
  parent?: RunInput;
  /** Its first move of its own. */
  from?: number;
}

const nameOf = (input: RunInput) =>
  encodeLink({ ...input, lesson: undefined, at: undefined, lang: undefined });

export function isSameRun(a: RunInput, b: RunInput): boolean {
  return nameOf(a) === nameOf(b);
}

export class Branches {
  #list: Branch[] = $state.raw([]);
  readonly #outcomes = new SvelteMap<string, Outcome>();
  readonly #attempts = new SvelteMap<string, Link>();
  /** The furthest move that the learner has seen of the open run. Acting before it is acting in the past. */
  seen = 0;

  /** The branches of this scenario under these settings. Any others wait until the learner comes back. */
  of(input: RunInput): Branch[] {
    const trunk = { ...input, moves: undefined };
    return this.#list.filter((branch) => isSameRun({ ...branch.input, moves: undefined }, trunk));
  }

  /** Undefined until the learner has seen that run end. */
  outcomeOf(input: RunInput): Outcome | undefined {
    return this.#outcomes.get(nameOf(input));
  }

  finish(input: RunInput, outcome: Outcome): void {
    this.#outcomes.set(nameOf(input), outcome);
  }

  /** Where the learner left this challenge, if anything had been tried. */
  attemptAt(challenge: string): Link | undefined {
    return this.#attempts.get(challenge);
  }

  /** Keeps a run that is being left, if it is an attempt at a challenge. */
  setAside({ challenge, fix, moves = [] }: RunInput, cursor: number): void {
    if (challenge === undefined) return;
    if (fix || moves.length > 0 || cursor > 0)
      this.#attempts.set(challenge, { challenge, fix, moves, at: String(cursor) });
    else this.#attempts.delete(challenge);
  }

  find(input: RunInput): Branch | undefined {
    return this.#list.find((branch) => isSameRun(branch.input, input));
  }

  add(input: RunInput, parent?: RunInput): void {
    const from = parent && input.moves?.length;
    if (!this.find(input)) this.#list = [...this.#list, { input, parent, from }];
  }

  /** Records and returns the run that plays `entry` after `cursor`; undefined if that only replays the open one. */
  fork({ frames, asTold }: Run, input: RunInput, cursor: number, entry: string): RunInput | undefined {
    const atTip = !asTold && cursor >= Math.max(this.seen, input.moves!.length);
    if (!atTip && frames[cursor + 1]?.entry === entry) return undefined;
    const forked = { ...input, moves: [...scheduleOf(frames.slice(0, cursor + 1)), entry] };
    if (atTip) this.#extend(input, forked);
    else this.add(forked, input);
    return forked;
  }

  /** A branch that grows at its tip stays one branch. */
  #extend(from: RunInput, input: RunInput): void {
    const grown = this.find(from);
    if (!grown || this.find(input)) return this.add(input, from);
    this.#list = this.#list.map((branch) => (branch === grown ? { ...branch, input } : branch));
  }
}
