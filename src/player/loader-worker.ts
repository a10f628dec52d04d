import { LessonError, type LocatedProblem } from '../lesson/problem.ts';
import type { Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import type { Problem } from '../model/problem.ts';
import { openPacked } from '../run/packed-lesson.ts';

/** An error loses its class and its fields on the way, so it travels as plain data. */
export type LoaderReply = { lesson: Lesson } | { problems: LocatedProblem[] } | { problem: Problem };

function replyTo(packed: string): LoaderReply {
  try {
    return { lesson: openPacked(packed) };
  } catch (error) {
    if (error instanceof LessonError) return { problems: error.problems };
    if (error instanceof InputError) return { problem: error.problem };
    throw error;
  }
}

onmessage = ({ data }: MessageEvent<string>) => postMessage(replyTo(data));
