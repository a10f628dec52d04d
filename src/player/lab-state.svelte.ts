// What the stage, the timeline and a host share with the lab, which itself loads on demand.
import type { Subject } from '../run/why.ts';

export type Tool = 'control' | 'why' | 'compare' | 'search' | 'challenges';

export class LabState {
  #tool: Tool | undefined = $state();
  #subject: Subject | undefined = $state.raw();
  #searchAsked = $state(false);

  /** Undefined while the lab is closed. */
  get tool(): Tool | undefined {
    return this.#tool;
  }

  /** What "Why?" was last asked about. */
  get subject(): Subject | undefined {
    return this.#subject;
  }

  open(tool: Tool): void {
    this.#tool = tool;
  }

  close(): void {
    this.#tool = undefined;
  }

  askWhy(subject: Subject): void {
    this.#subject = subject;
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
