// The run that the open one is compared with.
import { align } from '../../../run/align.ts';
import { play, type Run, type RunInput } from '../../../run/run.ts';
import { twinsOf } from '../../../run/twins.ts';
import { isSameRun } from '../../branches.svelte.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';
import { neighbouringRuns, ownRuns } from '../runs.ts';

interface Side {
  run: Run;
  name: string;
}

export class Comparison {
  readonly #session: Session;
  readonly #words: () => ToolWords;
  #wanted: RunInput | undefined = $state.raw();

  readonly candidates = $derived.by(() => [
    ...ownRuns(this.#session, this.#words()).filter(({ isOpen }) => !isOpen),
    ...neighbouringRuns(this.#session),
  ]);

  /** Until the learner picks another, a fork is compared with the run that it came from. */
  readonly other = $derived.by(() => {
    const find = (wanted?: RunInput) =>
      wanted && this.candidates.find(({ input }) => isSameRun(input, wanted));
    const { branches, input } = this.#session;
    return find(this.#wanted) ?? find(branches.find(input)?.parent) ?? this.candidates[0];
  });

  readonly sides = $derived.by((): [Side, Side] | undefined => {
    const { run } = this.#session;
    return (
      this.other && [
        { run, name: this.#words().compare.thisRun },
        { run: play(run.lesson, this.other.input), name: this.other.name },
      ]
    );
  });

  readonly difference = $derived(this.sides && align(this.sides[0].run, this.sides[1].run).difference);

  /** What each run does there. Where only one has the move, the other may have a move of its own instead. */
  readonly moves = $derived.by(() => {
    const { sides, difference } = this;
    const at = difference?.moves.find((move) => move !== undefined);
    if (!sides || !difference || at === undefined) return [];
    return sides.map(({ run }, side) => {
      const isOwn = at < run.frames.length && twinsOf(run, sides[1 - side]!.run)[at] === undefined;
      return difference.moves[side] ?? (isOwn ? at : undefined);
    });
  });

  constructor(session: Session, words: () => ToolWords) {
    this.#session = session;
    this.#words = words;
  }

  pick(input: RunInput): void {
    this.#wanted = input;
  }

  /** Opens the other run where the two part, and compares it with the one that was open. */
  #swap(input: RunInput): void {
    const session = this.#session;
    const [own, other] = this.moves;
    const at = String(other ?? (own === undefined ? session.cursor : own - 1));
    this.pick(session.input);
    session.open({ ...input, at });
    session.lab.open('compare');
  }

  lead({ compare }: ToolWords): Lead | undefined {
    const { other } = this;
    return other && { text: compare.open, act: () => this.#swap(other.input) };
  }
}
