// Tests a draft's claims in the background, while it plays.
import type { Lesson } from '../lesson/types.ts';
import type { Finding } from './examine.ts';

/** A draft can come from anyone's link, and a search grows for as long as it runs. */
export const MOST_SECONDS = 10;

export class ClaimCheck {
  /** `unfinished` if time ran out, or if there is no worker to be had. */
  status: 'none' | 'running' | 'done' | 'unfinished' = $state('none');
  findings: Finding[] = $state.raw([]);
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the place of any check before it. */
  start(text: string, { expect = [], challenges = {}, figures = {} }: Lesson): void {
    this.clear();
    if ([expect, challenges, figures].every((claims) => Object.keys(claims).length === 0)) return;
    try {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- The bundler finds a worker by this very form.
      this.#worker = new Worker(new URL('./claims-worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return this.#end('unfinished');
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Finding[] | 'done'>) => {
      if (data === 'done') this.#end('done');
      else this.findings = [...this.findings, ...data];
    };
    this.#worker.onerror = () => this.#end('unfinished');
    this.#worker.postMessage(text);
    this.#timer = setTimeout(() => this.#end('unfinished'), MOST_SECONDS * 1000);
    this.status = 'running';
  }

  clear(): void {
    this.#end('none');
    this.findings = [];
  }

  #end(status: ClaimCheck['status']): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.status = status;
  }
}
