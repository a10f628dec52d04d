// Turns what a learner does in a session into marks.
import { untrack } from 'svelte';
import type { Session } from '../../player/session.svelte.ts';
import type { Link } from '../../run/link.ts';
import { findMove } from '../../run/moments.ts';
import type { Run } from '../../run/run.ts';
import { requirementsOf } from './requirements.ts';
import { markOf } from './marks.ts';
import type { Progress } from './progress.svelte.ts';

interface Place {
  run: Run;
  cursor: number;
}

/** Call it in an effect: it stops when that does. */
export function track(session: Session, progress: Progress): void {
  const { keeper } = progress;
  const content = untrack(() => session.content);
  if (!keeper.counts(content)) return;
  const { lesson } = content;
  const path = requirementsOf(lesson);
  const achievement = $derived(progress.in(lesson));
  const mark = (name: string, value = true) => untrack(() => progress.add({ [name]: value }));

  /** Marks are recalled into the session too, so only a change in the answer may set this off. */
  function markWhen(name: string, test: () => boolean): void {
    const isEarned = $derived(test());
    $effect(() => {
      if (isEarned) mark(name);
    });
  }

  mark(markOf.seen(lesson));
  for (const id of path.challenges) markWhen(markOf.tried(lesson, id), () => hasFallenShort(session, id));
  markWhen(markOf.finished(lesson), () => achievement.partsLeft === 0);
  $effect(() =>
    session.listen({
      solved: (challenge) => mark(markOf.challenge(lesson, challenge)),
      answered({ beat, correct }) {
        const name = markOf.prediction(lesson, session.run.scenarioId, beat);
        if (!achievement.hasAnswered(name)) mark(name, correct);
      },
    }),
  );

  $effect(() => {
    const { solved, played } = achievement;
    session.recallSolved(solved);
    session.journey.recall(played);
  });

  let before: Place | undefined;
  $effect(() => {
    const { run, cursor, journey } = session;
    if (isNoFurtherThan(keeper.underWay(lesson), session)) session.resume();
    keeper.follow(session);
    if (journey.isUnderWay && hasWalkedToTheEnd(session, before) && path.scenarios.includes(run.scenarioId))
      mark(markOf.played(lesson, run.scenarioId));
    before = { run, cursor };
  });
}

/** By a step, or along the timeline from the last stop but one. A leap passes over what there was to see. */
function hasWalkedToTheEnd({ atEnd, stepped, run, cursor, stops }: Session, before?: Place): boolean {
  if (!atEnd) return false;
  if (stepped || cursor === 0) return true;
  return before?.run === run && before.cursor < cursor && before.cursor >= stops.at(-2)!;
}

/** Whether the learner's own answer to this challenge has just been judged, and does not solve it. */
function hasFallenShort({ lab, input }: Session, challenge: string): boolean {
  const attempts = lab.bench?.attempts;
  if (attempts?.id !== challenge || attempts.verdict === undefined || attempts.verdict === 'solved')
    return false;
  // To watch the team as it was given is no answer, unless the question is whether it needs a change.
  if (attempts.toFix) return !attempts.isUntouched || Boolean(attempts.toFix.mayBeSound);
  return attempts.toPoint !== undefined || Boolean(input.moves?.length);
}

/** A reload, Back or a change of language comes back to where the learner had got. A link further on does not. */
function isNoFurtherThan(place: Link | undefined, { run, cursor, input }: Session): boolean {
  if (!place || input.challenge !== undefined || place.scenario !== run.scenarioId) return false;
  return cursor <= (findMove(run, place.at ?? 'start') ?? 0);
}
