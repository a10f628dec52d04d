// The open challenge: its verdict and the hints shown so far. The attempt itself lives in the run, so a link holds it.
import { SvelteMap } from 'svelte/reactivity';
import { judgeBreak, judgeFix, type FixVerdict } from '../../grade/challenge.ts';
import type { Session } from '../session.svelte.ts';
import type { Lead, ToolWords } from '../tools/bench.svelte.ts';
import type { Steering } from '../tools/control/steering.svelte.ts';
import { Inquiry } from '../tools/search/inquiry.svelte.ts';
import { runSearch } from '../tools/search/runner.ts';

export class Attempts {
  readonly #session: Session;
  readonly #hints = new SvelteMap<string | undefined, number>();

  readonly id = $derived.by(() => this.#session.input.challenge);
  readonly challenge = $derived.by(() =>
    this.id === undefined ? undefined : this.#session.run.lesson.challenges![this.id],
  );
  readonly toBreak = $derived(this.challenge && 'break' in this.challenge ? this.challenge : undefined);

  /** A verdict is about one fix. Stepping through its counterexample keeps it, and any edit ends it. */
  readonly inquiry = new Inquiry<FixVerdict>(() => JSON.stringify([this.id, this.#session.input.fix]));

  /** A run to break is judged when it has been played to its end. */
  readonly verdict = $derived.by(() => {
    const { run, atEnd } = this.#session;
    if (!this.toBreak) return this.inquiry.answer?.kind;
    return atEnd ? judgeBreak(this.toBreak, run) : undefined;
  });

  readonly hintsShown = $derived(this.#hints.get(this.id) ?? 0);

  constructor(session: Session) {
    this.#session = session;
  }

  showHint(): void {
    this.#hints.set(this.id, this.hintsShown + 1);
  }

  startOver(): void {
    this.#session.open({ challenge: this.id });
  }

  leave(): void {
    this.#session.open({ scenario: this.#session.run.scenarioId });
  }

  async test(): Promise<void> {
    const session = this.#session;
    const { input, run } = session;
    const verdict = await this.inquiry.ask(async (watch) => judgeFix(await runSearch(run.model, {}, watch)));
    if (verdict?.kind === 'refuted') session.follow(verdict.schedule);
    else if (verdict?.kind === 'solved') {
      session.markSolved(input.challenge!);
      session.open({ challenge: input.challenge, fix: input.fix, at: 'end' });
    }
  }

  lead(words: ToolWords, steering: Steering): Lead {
    const { challenges, control, search } = words;
    const session = this.#session;
    if (!this.challenge) {
      const ids = Object.keys(session.run.lesson.challenges ?? {});
      const id = ids.find((each) => !session.solved.includes(each));
      return id === undefined
        ? { text: session.ui.guide.backToStory, act: () => session.lab.close(), isDone: true }
        : { text: challenges.begin, act: () => session.attempt(id) };
    }
    if (this.verdict === 'solved') return { text: challenges.all, act: () => this.leave(), isDone: true };
    if (this.toBreak)
      return this.verdict ? { text: control.tryAgain, act: () => this.startOver() } : steering.lead(words);
    return this.inquiry.progress
      ? { text: search.cancel, act: () => this.inquiry.cancel(), quiet: true }
      : { text: challenges.test, act: () => void this.test() };
  }
}
