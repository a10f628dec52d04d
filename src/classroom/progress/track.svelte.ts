// Turns what a learner does in a session into marks.
import { untrack } from 'svelte';
import type { Session } from '../../player/session.svelte.ts';
import { markOf } from './marks.ts';
import type { Progress } from './progress.svelte.ts';

/** Call it in an effect: it stops when that does. */
export function track(session: Session, progress: Progress): void {
  const content = untrack(() => session.content);
  if (!progress.keeper.counts(content)) return;
  const { lesson } = content;
  const mark = (name: string, value = true) => untrack(() => progress.add({ [name]: value }));

  mark(markOf.seen(lesson));
  $effect(() =>
    session.listen({
      solved: (challenge) => mark(markOf.challenge(lesson, challenge)),
      answered: ({ beat, correct }) => mark(markOf.prediction(lesson, session.run.scenarioId, beat), correct),
    }),
  );

  $effect(() => {
    if (session.journey.hasFinished(lesson)) mark(markOf.finished(lesson));
  });

  $effect(() => {
    const { marks } = progress;
    const solved = Object.keys(lesson.challenges ?? {}).filter((id) => marks[markOf.challenge(lesson, id)]);
    session.recallSolved(solved);
  });

  $effect(() => progress.keeper.follow?.(session));
}
