// Turns what a learner does in a session into marks.
import { untrack } from 'svelte';
import { scenariosOnPath } from '../../lesson/setup.ts';
import type { Session } from '../../player/session.svelte.ts';
import { markOf } from './marks.ts';
import type { Progress } from './progress.svelte.ts';

/** Call it in an effect: it stops when that does. */
export function track(session: Session, progress: Progress): void {
  const content = untrack(() => session.content);
  if (!progress.keeper.counts(content)) return;
  const { lesson } = content;
  const mark = (name: string, value = true) => untrack(() => progress.add({ [name]: value }));

  if (untrack(() => progress.marks[markOf.seen(lesson)])) untrack(() => session.resume());
  mark(markOf.seen(lesson));
  $effect(() =>
    session.listen({
      solved: (challenge) => mark(markOf.challenge(lesson, challenge)),
      answered: ({ beat, correct }) => mark(markOf.prediction(lesson, session.run.scenarioId, beat), correct),
    }),
  );

  $effect(() => {
    for (const id of scenariosOnPath(lesson))
      if (session.journey.hasPlayed(id)) mark(markOf.played(lesson, id));
    if (session.journey.hasFinished(lesson)) mark(markOf.finished(lesson));
  });

  $effect(() => {
    const { marks } = progress;
    const solved = Object.keys(lesson.challenges ?? {}).filter((id) => marks[markOf.challenge(lesson, id)]);
    session.recallSolved(solved);
    session.journey.recall(scenariosOnPath(lesson).filter((id) => marks[markOf.played(lesson, id)]));
  });

  $effect(() => progress.keeper.follow?.(session));
}
