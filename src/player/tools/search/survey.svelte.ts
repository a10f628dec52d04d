// The search of every order of the open scenario, and the example from it that the learner is looking at.
import type { Ending, SearchResult } from '../../../explore/result.ts';
import { setUp } from '../../../lesson/setup.ts';
import { FAULT_KINDS, type FaultKind } from '../../../model/faults.ts';
import { equal } from '../../../model/json.ts';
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

/** An order that the search found: to an ending, or to the breaking of one rule. */
export interface Example {
  ending: Ending;
  rule?: string;
  schedule: string[];
}

const toggled = <T>(items: readonly T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export class Survey {
  readonly #session: Session;
  faults = $state(0);
  // Stopping just any member is the shortest way to stall a team, so it would be the example every time.
  #kinds: FaultKind[] = $state.raw(FAULT_KINDS.filter((kind) => kind !== 'stop'));
  #aimedAt: string[] = $state.raw([]);
  #opened: { example: Example; run: Run } | undefined = $state.raw();

  /** The groups and members that faults can be aimed at. */
  readonly targets = $derived.by(() => {
    const { groups, members } = this.#session.run.model;
    return [...Object.keys(groups.member), ...Object.keys(members)];
  });

  /** With no target picked that this scenario has, a fault may strike anybody. */
  readonly allowed = $derived.by(() => {
    const faultOn = this.targets.filter((name) => this.#aimedAt.includes(name));
    return {
      faults: this.faults,
      faultKinds: FAULT_KINDS.filter((kind) => this.#kinds.includes(kind)),
      faultOn: faultOn.length > 0 ? faultOn : undefined,
    };
  });

  /** A result belongs to one model. Opening one of its schedules keeps it. */
  readonly inquiry = new Inquiry<{ result: SearchResult; graph?: Graph }>(() => {
    const { input, run } = this.#session;
    return JSON.stringify([this.allowed, encodeLink({ ...input, moves: undefined, set: run.params })]);
  });

  /** The rules that were broken, and then the endings that were found by any other order. */
  readonly examples = $derived.by((): Example[] => {
    const { broken = {}, outcomes = {} } = this.inquiry.answer?.result ?? {};
    const breaches = Object.entries(broken).map(([rule, { schedule }]): Example => ({
      ending: 'fail',
      rule,
      schedule,
    }));
    const endings = Object.entries(outcomes)
      .map(([ending, { schedule }]) => ({ ending: ending as Ending, schedule }))
      .filter(({ schedule }) => !breaches.some((breach) => equal(breach.schedule, schedule)));
    return [...breaches, ...endings];
  });

  /** The example that is the open run. */
  readonly opened = $derived.by(() =>
    this.inquiry.answer && this.#opened?.run === this.#session.run ? this.#opened.example : undefined,
  );
  readonly shown = $derived(this.opened?.ending);

  readonly trail = $derived.by(() =>
    this.shown === 'fail' || this.shown === 'stalled' ? trailOfFailure(this.#session.run) : undefined,
  );

  constructor(session: Session) {
    this.#session = session;
  }

  toggleKind(kind: FaultKind): void {
    this.#kinds = toggled(this.#kinds, kind);
  }

  toggleTarget(name: string): void {
    this.#aimedAt = toggled(this.#aimedAt, name);
  }

  async start(): Promise<void> {
    const { model } = this.#session.run;
    const { allowed } = this;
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

  show(example: Example): void {
    this.#session.follow(example.schedule);
    this.#session.lab.open('search');
    this.#opened = { example, run: this.#session.run };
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
