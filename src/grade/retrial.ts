// The order in which to show a fix that works: the story that went wrong, told again with the repaired team.
import { storyOf } from '../lesson/setup.ts';
import { scheduleOf } from '../run/frames.ts';
import { limitOf, play, type Run, type RunInput } from '../run/run.ts';
import { telling } from '../run/story.ts';
import { finish } from '../run/work.ts';

/** `run` is that of `input`. A story may hold a fault that the fix was not asked to withstand, and is then left out. */
export function retrialOf(run: Run, { challenge, fix }: RunInput): RunInput {
  const { lesson, model, scenario } = run;
  const { frames } = finish(telling(model, run, storyOf(lesson, scenario), limitOf(lesson, run)));
  const retold = { challenge, fix, moves: scheduleOf(frames) };
  return play(lesson, retold).outcome === 'pass' ? retold : { challenge, fix };
}
