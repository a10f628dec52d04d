// Opens the lesson that a link carries without holding the page. Loaded on demand.
import { LessonError } from '../lesson/problem.ts';
import type { Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import type { Link } from '../run/link.ts';
import { playAhead } from './ahead.ts';
import { loaderSource } from './loader-source.ts';
import type { LoaderReply } from './loader-worker.ts';
import { loaded } from './not-loaded.ts';

const opened = new Map<string, Lesson>();

/** The same link gives the same object, by which a host knows to keep the reader's place. */
export async function openLinked(packed: string, link: Link, signal?: AbortSignal): Promise<Lesson> {
  const fresh = opened.get(packed) ?? (await load(packed));
  // Two calls may have loaded it side by side.
  const lesson = opened.get(packed) ?? fresh;
  opened.set(packed, lesson);
  await playAhead(lesson, link, signal);
  return lesson;
}

async function load(packed: string): Promise<Lesson> {
  const reply = await inWorker(packed).catch(() => undefined);
  if (!reply) return (await loaded(import('../run/packed-lesson.ts'))).openPacked(packed);
  if ('lesson' in reply) return reply.lesson;
  throw 'problems' in reply ? new LessonError(reply.problems) : new InputError(reply.problem);
}

/** Gives nothing if there is no worker to be had. */
async function inWorker(packed: string): Promise<LoaderReply | undefined> {
  const worker = loaderSource.create?.();
  if (!worker) return undefined;
  return new Promise<LoaderReply>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<LoaderReply>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(packed);
  }).finally(() => worker.terminate());
}
