// One search from start to end: single runs first, then walks until one has been shown to be sound.
import type { Work } from '../run/work.ts';
import type { Question } from './choices.ts';
import { circuits } from './components.ts';
import { intoTrap, mayRest } from './endless.ts';
import { fairLoop } from './fair-loop.ts';
import type { Findings } from './findings.ts';
import { growthIn, MOVES_READ } from './growth.ts';
import { playsStepsAgain } from './mail-bound.ts';
import { randomRuns } from './random-runs.ts';
import { noReductions, reductionsFor } from './reductions.ts';
import type { Cut, SearchResult } from './result.ts';
import { ownEdges, scheduleTo, type Node } from './space.ts';
import { Walk, type Limits } from './walk.ts';

/** So many runs come before the walk, unless they take too many moves. Then a few moves follow each of its pauses. */
const RANDOM = { firstRuns: 8, firstMoves: 1000, movesPerPause: 3, firstMovesPerPause: 32 };

/** A walk is looked over at this many states, and whenever they have grown by this factor. */
const REVIEW = { first: 256, factor: 4 };

/** After this many whole walks have been wasted on guessing which facts are dead, the next keeps them all. */
const MOST_WASTED = 3;

export class Inquiry {
  readonly #question: Question;
  readonly #limits: Limits;
  readonly #findings: Findings;
  #walk: Walk | undefined;

  constructor(question: Question, limits: Limits, findings: Findings) {
    this.#question = question;
    this.#limits = limits;
    this.#findings = findings;
  }

  get nodes(): Node[] {
    return this.#walk?.nodes ?? [];
  }

  *run(full: boolean, told: readonly string[]): Work<void> {
    const reductions = full ? noReductions(this.#question) : yield* reductionsFor(this.#question);
    const runs = randomRuns(this.#question, told, reductions.play, this.#findings);
    for (let moves = 1; moves <= told.length + RANDOM.firstMoves; moves++) {
      if (runs.next().value === RANDOM.firstRuns) break;
      if (moves % RANDOM.firstMovesPerPause === 0) yield;
    }

    for (let review = REVIEW.first, wasted = 0; ;) {
      const walk = (this.#walk ??= new Walk(this.#question, this.#limits, reductions, this.#findings));
      for (const work = walk.until(review); !work.next().done; yield)
        for (let moves = 0; moves < RANDOM.movesPerPause; moves++) runs.next();
      if (!walk.isOver) review *= REVIEW.factor;

      if (walk.shortcuts.areSound()) yield* this.#lookForLoops(walk);
      else {
        if (walk.isOver && ++wasted === MOST_WASTED) reductions.keepAllFacts();
        this.#walk = undefined;
      }
      if (this.#walk?.isOver) return;
    }
  }

  /** What has been met. Given `stopped`, that is the reason why it is not all. */
  result(stopped?: Cut): SearchResult {
    const cut = stopped ?? this.#walk?.cut;
    const found = { complete: !cut, states: this.nodes.length, ...this.#findings.report() };
    if (!cut) return found;
    let node = this.#walk?.extreme;
    while (node && node.depth > MOVES_READ && cut !== 'mailbox') node = node.parent;
    return { ...found, cut, grows: node ? growthIn(this.#question.model, scheduleTo(node)) : [] };
  }

  *#lookForLoops(walk: Walk): Work<void> {
    const { model } = this.#question;
    const found = playsStepsAgain(model) ? yield* circuits(walk.nodes, ownEdges) : [];
    if (found.length === 0) return;
    walk.reopen(found);

    const schedule = this.#findings.loop ? undefined : yield* fairLoop(model, found);
    if (schedule) this.#findings.loop = { schedule };
    if (!walk.isOver) return;
    const resting = yield* mayRest(walk.nodes);
    const trapped = walk.nodes.find(({ id }) => !resting[id]);
    if (trapped) this.#findings.trapped(yield* intoTrap(model, trapped));
  }
}
