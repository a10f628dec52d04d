// Validation runs in a worker, so that no lesson is heavy enough to hold up typing.
import { examine, type Examined } from './examine.ts';

/** Takes one text at a time. */
export class Examiner {
  #worker: Worker | undefined;
  #failed = false;

  async examine(text: string): Promise<Examined> {
    const examined = this.#failed ? undefined : await this.#inWorker(text).catch(() => undefined);
    this.#failed = !examined;
    return examined ?? examine(text);
  }

  /** What is being examined gets no answer. */
  close(): void {
    this.#worker?.terminate();
  }

  #inWorker(text: string): Promise<Examined> {
    return new Promise((resolve, reject) => {
      this.#worker ??= new Worker(new URL('./examine-worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<Examined>) => resolve(data);
      this.#worker.onerror = reject;
      this.#worker.postMessage(text);
    });
  }
}
