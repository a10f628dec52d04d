// How a member looks, and the word or two under its name.
import type { Event } from '../../../model/events.ts';
import { canMove } from '../../../model/turns.ts';
import { gistOf, subjectOf } from '../../../narrate/gist.ts';
import { isStray } from '../../../run/frames.ts';
import { mayTimeOut } from '../../../run/waits.ts';
import type { IconName } from '../../parts/icons.ts';
import type { Session } from '../../session.svelte.ts';
import type { SceneState } from '../scene.svelte.ts';

export type Mood = 'idle' | 'alert' | 'working' | 'waiting' | 'dismayed' | 'stopped' | 'absent' | 'exited';

export interface Demeanour {
  mood: Mood;
  status: string;
  /** Stands for the status on the figure itself, since a narrow desk has no room for words. */
  sign?: { icon: IconName; tone?: 'strong' | 'bad' };
}

const SIGNS = {
  absent: undefined,
  exited: { icon: 'door' },
  stopped: { icon: 'bolt', tone: 'bad' },
  arrived: { icon: 'plus', tone: 'strong' },
  mayTimeOut: { icon: 'clock' },
  timedOut: { icon: 'clock', tone: 'strong' },
  waits: { icon: 'hourglass' },
  waitsInVain: { icon: 'hourglass', tone: 'bad' },
} satisfies Record<string, Demeanour['sign']>;

export function demeanourOf(session: Session, member: string, { events, waits }: SceneState): Demeanour {
  const { run, state, prompt } = session;
  const words = session.ui.scene;
  const { life, position } = state.members[member]!;
  const wait = waits.find((each) => each.member === member);

  if (life !== 'alive') return { mood: life, status: words.moods[life], sign: SIGNS[life] };
  if (wait) {
    const status = words.waitsForLock;
    return wait.inVain
      ? { mood: 'dismayed', status, sign: SIGNS.waitsInVain }
      : { mood: 'waiting', status, sign: SIGNS.waits };
  }
  const news = prompt ? [] : events;
  if (news.some((event) => event.type === 'spawned' && event.newcomer === member))
    return { mood: 'alert', status: words.moods.arrived, sign: SIGNS.arrived };

  const own = news.filter((event) => subjectOf(run.model, event) === member);
  const isTimingOut = position && run.model.members[member]!.turns[position.turn]!.timeout;
  const sign = isTimingOut ? SIGNS.timedOut : isPatient(session, member) ? SIGNS.mayTimeOut : undefined;
  return { ...atWork(session, member, gistOf(own)), sign };
}

const isPatient = ({ run, state, cursor }: Session, member: string) =>
  cursor > 0 && mayTimeOut(run.model, state, member);

/** Of a member that is alive, and that no lock holds up. */
function atWork(session: Session, member: string, gist: Event | undefined): Demeanour {
  const { run, state, narrator, cursor, atEnd, choice } = session;
  const words = session.ui.scene;
  const { position, mailbox, spent } = state.members[member]!;

  if (isDeciding(session, member)) return { mood: 'alert', status: words.yourCall };
  if (gist && !choice) {
    const isBadNews =
      gist.type === 'refused' || ('passed' in gist && !gist.passed) || isStray(run.model, gist);
    const mood = isBadNews ? 'dismayed' : position ? 'working' : 'alert';
    return { mood, status: narrator.doing(gist) };
  }
  if (cursor === 0) return { mood: 'alert', status: '' };
  if (position) return { mood: 'working', status: words.moods.working };
  if (state.board.speaker === member) return { mood: 'alert', status: words.hasFloor };
  if (mailbox.length === 0 && isPatient(session, member))
    return { mood: 'waiting', status: words.moods.waiting };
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
