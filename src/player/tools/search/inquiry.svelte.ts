// One search at a time, and its answer, which holds for as long as the question stays the same.
import { untrack } from 'svelte';
import type { SearchResult } from '../../../explore/result.ts';
import type { Watch } from './runner.ts';

interface Status<Answer> {
  isRunning: boolean;
  soFar?: SearchResult;
  answer?: Answer;
}

const NOTHING_MET: SearchResult = { complete: false, cut: 'stopped', states: 0, outcomes: {}, broken: {} };

export class Inquiry<Answer> {
  readonly #question: () => string;
  #last: { question: string; status: Status<Answer> } | undefined = $state.raw();
  #running: AbortController | undefined;

  readonly #current = $derived.by(() => this.#question());
  readonly #status = $derived(this.#last?.question === this.#current ? this.#last.status : undefined);
  /** How far the search has come, while it runs. */
  readonly progress = $derived(
    this.#status?.isRunning ? { states: this.#status.soFar?.states ?? 0 } : undefined,
  );
  /** What it has met, while it runs and after it was cancelled. */
  readonly soFar = $derived(this.#status?.soFar);
  readonly answer = $derived(this.#status?.answer);

  /** `question` names all that the answer depends on. */
  constructor(question: () => string) {
    this.#question = question;
  }

  /** Gives nothing if it was cancelled, or if the question has changed meanwhile. */
  async ask(work: (watch: Watch) => Promise<Answer>): Promise<Answer | undefined> {
    this.cancel();
    const question = this.#current;
    const { signal } = (this.#running = new AbortController());
    const report = (status: Status<Answer>) => (this.#last = { question, status });
    report({ isRunning: true });
    try {
      const answer = await work({ signal, onProgress: (soFar) => report({ isRunning: true, soFar }) });
      signal.throwIfAborted();
      report({ isRunning: false, answer });
      return this.answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.cancel();
      throw error;
    }
  }

  cancel(): void {
    this.#running?.abort();
    if (!this.#last?.status.isRunning) return;
    const { question, status } = this.#last;
    this.#last = { question, status: { isRunning: false, soFar: status.soFar ?? NOTHING_MET } };
  }

  /** For an effect. A search goes on behind another tool, but not once its question or the tools have gone. */
  watch(): () => void {
    const question = this.#current;
    return () => {
      const last = untrack(() => this.#last);
      if (last?.question === question) untrack(() => this.cancel());
    };
  }
}
