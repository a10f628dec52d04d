// All that a timeline needs to know besides a run: what things are called, and each member's colour.
import { lookOf } from '../../../lesson/setup.ts';
import type { LessonText } from '../../../lesson/types.ts';
import type { Messages } from '../../../locale/compiled/timeline.js';
import { deliveryTo } from '../../../model/rules/mail.ts';
import { Labels, type Phrases } from '../../../narrate/labels.ts';
import type { Run } from '../../../run/run.ts';
import { identities } from '../../identity.ts';

export interface Wording {
  language: string;
  text: LessonText;
  phrases: Phrases;
  timeline: Messages;
}

/** More locks than this get no lanes, and show only by the marks of those who take them. */
const MOST_LOCKS = 4;

export function castOf(
  { model, lesson, scenario, frames }: Run,
  { language, text, phrases, timeline }: Wording,
) {
  const locks = [...new Set(frames.flatMap(({ state }) => Object.keys(state.locks)))];
  return {
    members: Object.keys(model.members),
    locks: locks.length > MOST_LOCKS ? [] : locks,
    /** Whether the member takes in its mail one message at a time. */
    hasQueue: (member: string) => deliveryTo(model, member) === 'one-at-a-time',
    /** The lesson's bookkeeping, which no label names. */
    hidden: lookOf({ lesson, scenario }).hide ?? {},
    hasOneTask: Object.keys(model.tasks).length === 1,
    labels: new Labels(model, text, phrases),
    identity: identities(model, text),
    words: timeline,
    /** In pixels. Chinese has more strokes to a letter. */
    smallestType: language.startsWith('zh') ? 13 : 12,
  };
}

export type Cast = ReturnType<typeof castOf>;

/** What each lane is called, from the top down. */
export function laneNames({ members, locks, labels }: Cast): string[] {
  return [...members.map(labels.member), ...locks.map(labels.lock)];
}
