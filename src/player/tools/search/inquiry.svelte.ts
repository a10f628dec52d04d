// One search at a time, and its answer, which holds for as long as the question stays the same.
import { untrack } from 'svelte';
import type { Watch } from './runner.ts';

type Status<Answer> = { states: number } | { answer: Answer } | { cancelled: true };

export class Inquiry<Answer> {
  readonly #question: () => string;
  #last: { question: string; status: Status<Answer> } | undefined = $state.raw();
  #running: AbortController | undefined;

  readonly #current = $derived.by(() => this.#question());
  readonly #status = $derived(this.#last?.question === this.#current ? this.#last.status : undefined);
  /** How far the search has come, while it runs. */
  readonly progress = $derived(this.#status && 'states' in this.#status ? this.#status : undefined);
  readonly answer = $derived(this.#status && 'answer' in this.#status ? this.#status.answer : undefined);
  readonly cancelled = $derived(this.#status !== undefined && 'cancelled' in this.#status);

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
    report({ states: 0 });
    try {
      const answer = await work({ signal, onProgress: (states) => report({ states }) });
      signal.throwIfAborted();
      report({ answer });
      return this.answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.cancel();
      throw error;
    }
  }

  cancel(): void {
    this.#running?.abort();
    if (this.#last && 'states' in this.#last.status)
      this.#last = { ...this.#last, status: { cancelled: true } };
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
