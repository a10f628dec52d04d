// The words on a timeline.
import type { Session } from '../session.svelte.ts';
import type { Bar, Belief } from './tracks.ts';

/** About how wide a title is, in em. */
const widthOf = (title: string) => 0.44 * title.replace(/[^ -\u2e7f]/g, '..').length;

/** Where there is too little `room`, in em, a task that has a code goes by that alone. */
export function barTitle({ task, attempt }: Bar, { ui, labels }: Session, room = Infinity): string {
  if (attempt > 1) return `↺ ${ui.attempt({ count: attempt })}`;
  const code = task;
  const title = `${code ?? ''} ${labels.taskTitle(task)}`.trim();
  return code && widthOf(title) > room ? code : title;
}

export function beliefNote({ fact, value }: Belief, { ui, labels }: Session): string {
  return ui.believes({ fact: labels.pairs({ [fact]: value }) });
}
