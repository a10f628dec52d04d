// Puts a fix to the test, and keeps the learner waiting no longer than its verdict needs.
import type { SearchResult } from '../../explore/result.ts';
import { faultsOf, judgeFix } from '../../grade/challenge.ts';
import type { FixChallenge } from '../../lesson/types.ts';
import type { Model } from '../../model/spec.ts';
import { runSearch, type Watch } from '../tools/search/runner.ts';

const FIRST_LOOK = { maxStates: 5000 };

/** The member whose mailbox kept filling in a search that was cut. */
export function floodedIn({ grows = [] }: Pick<SearchResult, 'grows'>): string | undefined {
  return grows.find((growth) => growth.kind === 'mailbox')?.member;
}

/** A short search is enough if it meets a failing order, or mail without end, which no search could finish. */
export async function searchFix(model: Model, challenge: FixChallenge, watch: Watch): Promise<SearchResult> {
  const faults = faultsOf(challenge);
  const first = await runSearch(model, { ...faults, ...FIRST_LOOK }, watch);
  const isEnough = judgeFix(first).kind !== 'undecided' || floodedIn(first) !== undefined;
  return isEnough ? first : runSearch(model, faults, watch);
}
