import type { Challenge, ChallengeKind } from './types.ts';

export function kindOf(challenge: Challenge): ChallengeKind {
  return 'fix' in challenge ? 'fix' : 'point' in challenge ? 'point' : 'break';
}
