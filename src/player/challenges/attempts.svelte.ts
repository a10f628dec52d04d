// The open challenge: its verdict and the hints shown so far. The attempt itself lives in the run, so a link holds it.
import { offeredChallengeIds } from '../../lesson/offered.ts';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { changesNothing, judgeBreak, judgeFix, type FixVerdict } from '../../grade/challenge.ts';
import { judgePoint } from '../../grade/point.ts';
import { retrialOf } from '../../grade/retrial.ts';
import { scheduleOf } from '../../run/frames.ts';
import { play } from '../../run/run.ts';
import type { Session } from '../session.svelte.ts';
import type { Lead, ToolWords } from '../tools/bench.svelte.ts';
import type { Steering } from '../tools/control/steering.svelte.ts';
import { Inquiry } from '../tools/search/inquiry.svelte.ts';
import { thingsInSteps } from './editable-turns.ts';
import { searchFix } from './trial.ts';

export class Attempts {
  readonly #session: Session;
  readonly #hints = new SvelteMap<string | undefined, number>();
  readonly #points = new SvelteMap<
    string | undefined,
    { move: number; kind: ReturnType<typeof judgePoint> }
  >();
  readonly #picking = new SvelteSet<string | undefined>();

  readonly id = $derived.by(() => this.#session.input.challenge);
  readonly challenge = $derived.by(() =>
    this.id === undefined ? undefined : this.#session.run.lesson.challenges![this.id],
  );
  readonly toBreak = $derived(this.challenge && 'break' in this.challenge ? this.challenge : undefined);
  readonly toFix = $derived(this.challenge && 'fix' in this.challenge ? this.challenge : undefined);
  readonly toPoint = $derived(this.challenge && 'point' in this.challenge ? this.challenge : undefined);

  /** The challenge's run with no fix and no move of the learner's. */
  readonly original = $derived.by(() =>
    this.id === undefined ? undefined : play(this.#session.content.lesson, { challenge: this.id }),
  );
  readonly isUntouched = $derived.by(
    () => !this.original || changesNothing(this.original.model, this.#session.input.fix),
  );
  /** Whether the learner has made another run than the one to point in. */
  readonly hasStrayed = $derived.by(
    () =>
      this.toPoint !== undefined &&
      scheduleOf(this.#session.run.frames).join() !== scheduleOf(this.original!.frames).join(),
  );
  /** The move that would be given as an answer. The run opens at its last move, which nobody has picked yet. */
  readonly picked = $derived.by(() => {
    const { cursor, atEnd } = this.#session;
    return cursor > 0 && (!atEnd || this.#picking.has(this.id)) ? cursor : undefined;
  });
  /** The move that was last given as an answer, and how it was judged. */
  readonly pointed = $derived(this.hasStrayed ? undefined : this.#points.get(this.id));

  /** A verdict is about one fix. Stepping through its counterexample keeps it, and any edit ends it. */
  readonly inquiry = new Inquiry<FixVerdict>(() => JSON.stringify([this.id, this.#session.input.fix]));

  /** A run to break is judged when it has been played to its end. */
  readonly verdict = $derived.by(() => {
    const { run, atEnd } = this.#session;
    if (!this.toBreak) return (this.pointed ?? this.inquiry.answer)?.kind;
    return atEnd ? judgeBreak(this.toBreak, run) : undefined;
  });

  /** The files and tasks that the steps of a fix name, for the stage to keep in view. */
  readonly named = $derived(this.toFix ? thingsInSteps(this.toFix, this.original!) : []);

  readonly hintsShown = $derived(this.#hints.get(this.id) ?? 0);

  constructor(session: Session) {
    this.#session = session;
  }

  showHint(): void {
    this.#hints.set(this.id, this.hintsShown + 1);
  }

  /** Sets the steps of one turn. With none given, a turn that was added goes again. */
  edit(turn: string, order: string[] | undefined): void {
    const { [turn]: _old, ...others } = this.#session.input.fix ?? {};
    const fix = order ? { ...others, [turn]: order } : others;
    this.#session.open({ challenge: this.id, fix: Object.keys(fix).length > 0 ? fix : undefined });
  }

  /** From here on the present move is the learner's pick, even if it is the last. */
  beginPicking(): void {
    this.#picking.add(this.id);
  }

  /** Answers that the run went wrong at the present move. */
  pointHere(): void {
    const { run, cursor: move } = this.#session;
    const kind = judgePoint(this.toPoint!, run, move);
    this.#points.set(this.id, { move, kind });
    if (kind === 'solved') this.#session.markSolved(this.id!);
  }

  startOver(): void {
    this.#points.delete(this.id);
    this.#picking.delete(this.id);
    this.#session.open({ challenge: this.id });
  }

  leave(): void {
    this.#session.open({ scenario: this.#session.run.scenarioId });
  }

  async test(): Promise<void> {
    const session = this.#session;
    const { input, run } = session;
    const { toFix, original, isUntouched } = this;
    const verdict = await this.inquiry.ask(async (watch) => {
      const after = await searchFix(run.model, toFix!, watch);
      const mayBeNeedless = toFix!.mayBeSound && !isUntouched && judgeFix(after).kind === 'solved';
      return judgeFix(after, mayBeNeedless ? await searchFix(original!.model, toFix!, watch) : undefined);
    });
    if (verdict?.kind === 'refuted') session.follow(verdict.schedule);
    else if (verdict?.kind === 'solved') {
      session.markSolved(input.challenge!);
      session.open({ ...retrialOf(run, input), at: 'end' });
    }
  }

  lead(words: ToolWords, steering: Steering): Lead {
    const { challenges, control, search } = words;
    const session = this.#session;
    if (!this.challenge) {
      const ids = offeredChallengeIds(session.run.lesson);
      const id = ids.find((each) => !session.solved.includes(each));
      return id === undefined
        ? { text: session.ui.guide.backToStory, act: () => session.lab.close(), isDone: true }
        : { text: challenges.begin, act: () => session.attempt(id) };
    }
    if (this.verdict === 'solved') return { text: challenges.all, act: () => this.leave(), isDone: true };
    if (this.toBreak)
      return this.verdict ? { text: control.tryAgain, act: () => this.startOver() } : steering.lead(words);
    if (this.hasStrayed) return { text: challenges.point.back, act: () => this.startOver() };
    if (this.toPoint)
      return this.picked === undefined
        ? { text: challenges.point.pick }
        : { text: challenges.point.here({ move: this.picked }), act: () => this.pointHere() };
    if (this.inquiry.progress) return { text: search.cancel, act: () => this.inquiry.cancel(), quiet: true };
    if (this.verdict === 'needless') return { text: control.startOver, act: () => this.startOver() };
    if (this.verdict === 'refuted')
      return session.cursor === 0
        ? { text: challenges.changeStep }
        : { text: challenges.toSteps, act: () => session.seek(0) };
    const isClaim = this.toFix!.mayBeSound && this.isUntouched;
    return { text: isClaim ? challenges.changeNothing : challenges.test, act: () => void this.test() };
  }
}
