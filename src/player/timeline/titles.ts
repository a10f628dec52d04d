// The words on a timeline.
import { fill, plain } from '../../narrate/sentence.ts';
import type { Session } from '../session.svelte.ts';
import type { Bar, Belief } from './tracks.ts';

export function barTitle({ task, attempt }: Bar, { ui, labels }: Session): string {
  return attempt > 1
    ? `↺ ${plain(fill(ui.attempt, { count: attempt }))}`
    : `${labels.taskCode(task) ?? ''} ${labels.taskTitle(task)}`.trim();
}

export function beliefNote({ fact, value }: Belief, { ui, labels }: Session): string {
  return plain(fill(ui.believes, { fact: labels.pairs({ [fact]: value }) }));
}
