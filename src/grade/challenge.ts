// Whether an answer solves a challenge. The player and `check` judge by the same rules.
import type { SearchResult } from '../explore/result.ts';
import type { BreakChallenge, Fix, FixChallenge, Injection } from '../lesson/types.ts';
import type { Model } from '../model/spec.ts';
import { scheduleOf } from '../run/frames.ts';
import { interventionsIn } from '../run/interventions.ts';
import { mismatches } from '../run/observe.ts';
import { pastOf, type Run } from '../run/run.ts';
import { examplesIn, isFailure, verdictOn, type Failure } from './verdict.ts';

/** How many faults and actions the challenge lets one run have. */
export function allowanceOf({ allow = [], most = 1 }: BreakChallenge): number {
  return allow.length > 0 ? most : 0;
}

/** `foul` is a run with a fault or an action that the challenge does not allow. */
export function judgeBreak(challenge: BreakChallenge, run: Run): 'solved' | 'missed' | 'foul' {
  const played = interventionsIn(scheduleOf(run.frames));
  const allowed = played.every((entry) => challenge.allow?.includes(entry));
  if (!allowed || played.length > allowanceOf(challenge)) return 'foul';
  const ended = run.outcome !== 'running' || run.cutAt !== undefined;
  return ended && mismatches(pastOf(run), challenge.break).length === 0 ? 'solved' : 'missed';
}

/** The faults under which a fix is judged. */
export function faultsOf({ faults, faultKinds, faultOn }: FixChallenge): Injection {
  return { faults, faultKinds, faultOn };
}

/** Whether the fix adds no turn to the model, and leaves every step where it was. */
export function changesNothing({ members }: Model, fix: Fix = {}): boolean {
  const turns = Object.values(members).flatMap((member) => member.turns);
  return Object.entries(fix).every(([id, order]) =>
    turns.some((turn) => turn.id === id && turn.do.map((step) => step.id).join() === order.join()),
  );
}

export type FixVerdict =
  | { kind: 'solved' | 'needless'; states: number }
  | ({ kind: 'undecided' } & Pick<SearchResult, 'states' | 'cut' | 'grows'>)
  | ({ kind: 'refuted' } & Failure);

/** Given the search of the team as it was, a change to a team that needed none is `needless`. */
export function judgeFix(result: SearchResult, before?: SearchResult): FixVerdict {
  const { states, cut, grows } = result;
  if (verdictOn(result) === 'always')
    return { kind: before && verdictOn(before) === 'always' ? 'needless' : 'solved', states };
  const failure = examplesIn(result).find(isFailure);
  return failure ? { kind: 'refuted', ...failure } : { kind: 'undecided', states, cut, grows };
}
