// The search of every order of the open scenario, and the example from it that the learner is looking at.
import type { Ending, SearchResult } from '../../../explore/search.ts';
import { setUp } from '../../../lesson/setup.ts';
import { FAULT_KINDS } from '../../../model/faults.ts';
import { encodeLink } from '../../../run/link.ts';
import type { Run } from '../../../run/run.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';
import { trailOfFailure } from '../why/trail.ts';
import { Inquiry } from './inquiry.svelte.ts';
import type { Graph } from './map-layout.ts';
import { runSearch } from './runner.ts';

/** A map of more states than this cannot be read. */
const MOST_MAPPED = 250;

export class Survey {
  readonly #session: Session;
  faults = $state(0);
  #opened: { ending: Ending; run: Run } | undefined = $state.raw();

  /** A result belongs to one model. Opening one of its schedules keeps it. */
  readonly inquiry = new Inquiry<{ result: SearchResult; graph?: Graph }>(() => {
    const { input, run } = this.#session;
    return `${this.faults} ${encodeLink({ ...input, moves: undefined, set: run.params })}`;
  });

  /** The endings that were found, each with a schedule that leads to it. */
  readonly examples = $derived(
    Object.entries(this.inquiry.answer?.result.outcomes ?? {}).map(([ending, { schedule }]) => ({
      ending: ending as Ending,
      schedule,
    })),
  );

  /** The ending whose example is the open run. */
  readonly shown = $derived.by(() =>
    this.inquiry.answer && this.#opened?.run === this.#session.run ? this.#opened.ending : undefined,
  );

  readonly trail = $derived.by(() =>
    this.shown === 'fail' || this.shown === 'stalled' ? trailOfFailure(this.#session.run) : undefined,
  );

  constructor(session: Session) {
    this.#session = session;
  }

  async start(): Promise<void> {
    const { model } = this.#session.run;
    // Stopping a member is the shortest way to stall any team, so it would be the example every time.
    const allowed = { faults: this.faults, faultKinds: FAULT_KINDS.filter((kind) => kind !== 'stop') };
    this.#opened = undefined;
    await this.inquiry.ask(async (watch) => {
      const result = await runSearch(model, allowed, watch);
      if (!result.complete || result.states > MOST_MAPPED) return { result };
      // The map leaves no order out, so it takes a search of its own, without reductions.
      const options = { ...allowed, full: true, graph: true, maxStates: MOST_MAPPED };
      const whole = await runSearch(model, options, { signal: watch.signal });
      return { result, graph: whole.complete ? whole.graph : undefined };
    });
  }

  show({ ending, schedule }: Survey['examples'][number]): void {
    this.#session.follow(schedule);
    this.#session.lab.open('search');
    this.#opened = { ending, run: this.#session.run };
  }

  showAll(): void {
    this.#opened = undefined;
  }

  lead({ search }: ToolWords): Lead | undefined {
    const { inquiry, examples, shown } = this;
    if (inquiry.progress) return { text: search.cancel, act: () => inquiry.cancel(), quiet: true };
    if (!inquiry.answer) return { text: search.start, act: () => void this.start() };
    const failure = examples.find(({ ending }) => ending !== 'pass');
    if (failure && (!shown || shown === 'pass'))
      return { text: search.showMe, act: () => this.show(failure) };
    const session = this.#session;
    const { lesson, scenarioId } = session.run;
    const [fix] = Object.entries(lesson.challenges ?? {}).flatMap(([id, challenge]) =>
      'fix' in challenge && setUp(lesson, challenge).scenarioId === scenarioId ? id : [],
    );
    return failure && fix !== undefined
      ? { text: search.fixIt, act: () => session.attempt(fix) }
      : { text: search.watch, act: () => session.replay() };
  }
}
