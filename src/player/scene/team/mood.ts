// How a member looks, and the word or two under its name.
import type { Event } from '../../../model/events.ts';
import { canMove } from '../../../model/turns.ts';
import { gistOf, subjectOf } from '../../../narrate/gist.ts';
import type { Session } from '../../session.svelte.ts';

export type Mood = 'idle' | 'alert' | 'working' | 'waiting' | 'stopped' | 'dismayed';

export function demeanourOf(
  session: Session,
  member: string,
  events: Event[],
): { mood: Mood; status: string } {
  const { run, state, narrator, cursor, atEnd, prompt, choice } = session;
  const words = session.ui.scene;
  const { life, position, mailbox, spent } = state.members[member]!;
  const own = prompt ? [] : events.filter((event) => subjectOf(event) === member);
  const gist = gistOf(own);

  if (life !== 'alive') return { mood: 'stopped', status: words.moods[life] };
  if (isDeciding(session, member)) return { mood: 'alert', status: words.yourCall };
  if (gist && !choice) {
    const isBadNews = gist.type === 'refused' || ('passed' in gist && !gist.passed);
    const mood = isBadNews ? 'dismayed' : position ? 'working' : 'alert';
    return { mood, status: narrator.doing(gist) };
  }
  if (cursor === 0) return { mood: 'alert', status: '' };
  if (position) return { mood: 'working', status: words.moods.working };
  if (state.board.speaker === member) return { mood: 'alert', status: words.hasFloor };
  if (canMove(run.model, state, member))
    return { mood: 'alert', status: mailbox.length > 0 ? words.hasMail : words.moods.ready };

  // A turn that was never called for is nothing to wait for, once the work is over.
  const isOver = atEnd && run.outcome !== 'stalled';
  const waits =
    !isOver && run.model.members[member]!.turns.some(({ repeat }, turn) => !repeat && !spent[turn]);
  return waits
    ? { mood: 'waiting', status: words.moods.waiting }
    : { mood: 'idle', status: words.moods.idle };
}

export function isDeciding({ prompt, choice }: Session, member: string): boolean {
  return member === (prompt?.kind === 'decision' ? prompt.member : choice?.by);
}
