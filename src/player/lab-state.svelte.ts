// What the guide, the stage and a host share with the tools, which themselves load on demand.
import type { Run } from '../run/run.ts';
import type { Subject } from '../run/why.ts';
import type { Bench } from './tools/bench.svelte.ts';

export type Tool = 'control' | 'why' | 'compare' | 'search' | 'challenges';

/** "Why?" is about a value as it was when asked, so that the learner can walk back along its trail. */
export interface Question {
  subject: Subject;
  run: Run;
  move: number;
}

export class LabState {
  #tool: Tool = $state('control');
  #isOpen = $state(false);
  #question: Question | undefined = $state.raw();
  #searchAsked = $state(false);
  #bench: Bench | undefined = $state.raw();

  /** Undefined while the tools are closed. */
  get tool(): Tool | undefined {
    return this.#isOpen ? this.#tool : undefined;
  }

  get question(): Question | undefined {
    return this.#question;
  }

  /** What the tools hold, once they have loaded. It outlives their views. */
  get bench(): Bench | undefined {
    return this.#bench;
  }

  equip(bench: Bench): void {
    this.#bench = bench;
  }

  /** Opens a tool, or else the one that was last in use. */
  open(tool = this.#tool): void {
    this.#tool = tool;
    this.#isOpen = true;
  }

  close(): void {
    this.#isOpen = false;
  }

  askWhy(question: Question): void {
    this.#question = question;
    this.open('why');
  }

  /** The search starts as soon as it is shown. */
  askForSearch(): void {
    this.#searchAsked = true;
    this.open('search');
  }

  /** True once for each request. */
  takeSearchRequest(): boolean {
    const asked = this.#searchAsked;
    this.#searchAsked = false;
    return asked;
  }
}
