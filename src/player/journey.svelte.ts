// Which runs of a lesson the learner has played from their opening to their end.
import { hasSettings } from '../run/choices.ts';
import { openingOf } from '../run/moments.ts';
import { lastMove, type Run } from '../run/run.ts';

type Played = Pick<Run, 'scenarioId' | 'params'>;

export class Journey {
  #played: readonly Played[] = $state.raw([]);
  /** The scenarios that a host remembers from earlier visits. */
  #recalled: readonly Played['scenarioId'][] = $state.raw([]);
  /** Whether the open run has been followed from its opening. A link to its end is no way to finish it. */
  #begun = false;

  get isUnderWay(): boolean {
    return this.#begun;
  }

  /** Another run opens. It has been begun only if it carries on from the one before. */
  turn({ carriesOn }: { carriesOn: boolean }): void {
    this.#begun &&= carriesOn;
  }

  /** The open run was begun on an earlier visit. */
  resume(): void {
    this.#begun = true;
  }

  recall(scenarios: readonly Played['scenarioId'][]): void {
    this.#recalled = scenarios;
  }

  visit(run: Run, move: number): void {
    const last = lastMove(run);
    if (last === 0 || (move <= openingOf(run) && move < last)) this.#begun = true;
    if (!this.#begun || move < last) return;
    const { scenarioId, params } = run;
    if (!this.hasPlayed(scenarioId, params)) this.#played = [...this.#played, { scenarioId, params }];
  }

  /** Under these settings, whatever the others were. */
  hasPlayed(scenario: string | undefined, settings: Run['params'] = {}): boolean {
    if (Object.keys(settings).length === 0 && this.#recalled.includes(scenario)) return true;
    return this.#played.some((run) => run.scenarioId === scenario && hasSettings(run, settings));
  }
}
