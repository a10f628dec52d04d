// Whether a move is the one at which a run went wrong. The lesson says how to tell it, and the run says where it is.
import type { PointChallenge } from '../lesson/types.ts';
import { momentOf } from '../run/frames.ts';
import { mismatches } from '../run/observe.ts';
import { pastOf, type Run } from '../run/run.ts';

/** The moves that play a moment which the challenge names, or that make one of its observations true. */
export function rightMoves({ point }: PointChallenge, run: Run): number[] {
  const moves = [...run.frames.keys()];
  const tests = [point].flat().map((sign) => {
    if (typeof sign === 'string') return (move: number) => momentOf(run.model, run.frames[move]!) === sign;
    const holds = moves.map((move) => mismatches(pastOf(run, move), sign).length === 0);
    return (move: number) => holds[move] && !holds[move - 1];
  });
  return moves.filter((move) => move > 0 && tests.some((isRight) => isRight(move)));
}

/** A wrong move is `late` once any right one has been played. */
export function judgePoint(challenge: PointChallenge, run: Run, move: number): 'solved' | 'early' | 'late' {
  const right = rightMoves(challenge, run);
  if (right.includes(move)) return 'solved';
  return right.some((each) => each < move) ? 'late' : 'early';
}
