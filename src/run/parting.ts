// Where two runs of one lesson stop telling the same story.
import type { Frame } from './frames.ts';
import type { Run } from './run.ts';

/** Who moved and all that a learner can see afterwards, without the scripts' own bookkeeping. */
function looks({ entry, state: { board, files, checks, members } }: Frame): string {
  const minds = Object.entries(members).map(([id, { context, mailbox }]) => [id, context, mailbox]);
  return JSON.stringify([entry, board, files, checks, minds]);
}

/** The first move of `run` that `other` does not share: 0 if they start differently, and past its end if there is none. */
export function partingOf(run: Run, other: Run): number {
  const move = run.frames.findIndex((frame, index) => {
    const twin = other.frames[index];
    return !twin || looks(frame) !== looks(twin);
  });
  return move < 0 ? run.frames.length : move;
}
