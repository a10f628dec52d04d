import { unfinished } from './board.ts';
import { computeAll, holds } from './evaluate.ts';
import { equal, own, type Json, type Table } from './json.ts';
import { lockWaits } from './locks.ts';
import type { Model } from './spec.ts';
import type { State } from './state.ts';
import { movers } from './turns.ts';
import { worldView } from './view.ts';

export type Outcome = 'running' | 'stalled' | 'pass' | 'fail';

/** Where a schedule can lead. Only a search can tell that a run is `endless`. */
export const ENDINGS = ['pass', 'fail', 'stalled', 'endless'] as const;

export function goalHolds(model: Model, state: State): boolean {
  return holds(model.goal, worldView(model, state));
}

export function outcomeOf(model: Model, state: State): Outcome {
  if (state.broken.length > 0) return 'fail';
  if (movers(model, state).length > 0) return 'running';
  if (unfinished(worldView(model, state)).length > 0 || lockWaits(model, state).length > 0) return 'stalled';
  return goalHolds(model, state) ? 'pass' : 'fail';
}

/** The value that each fact ought to have now. No member can see this. */
export function truthOf(model: Model, state: State): Table<Json> {
  return computeAll(model.truth, worldView(model, state));
}

/** The facts in a member's context that differ from the truth. */
export function staleFacts(state: State, member: string, truth: Table<Json>): string[] {
  return Object.keys(truth).filter((fact) => {
    const belief = own(state.members[member]!.context, fact);
    return belief !== undefined && !equal(belief.value, truth[fact]!);
  });
}
