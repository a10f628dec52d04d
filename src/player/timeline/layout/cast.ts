// All that a timeline needs to know besides a run: what things are called, and each member's colour.
import type { LessonText } from '../../../lesson/types.ts';
import type { Messages } from '../../../locale/compiled/timeline.js';
import { Labels, type Phrases } from '../../../narrate/labels.ts';
import type { Run } from '../../../run/run.ts';
import { identities } from '../../identity.ts';

export interface Wording {
  language: string;
  text: LessonText;
  phrases: Phrases;
  timeline: Messages;
}

export function castOf({ model, lesson, scenario }: Run, { language, text, phrases, timeline }: Wording) {
  return {
    members: Object.keys(model.members),
    /** The lesson's bookkeeping, which no label names. */
    hidden: { ...lesson.scene, ...scenario.scene }.hide ?? {},
    hasOneTask: Object.keys(model.tasks).length === 1,
    labels: new Labels(model, text, phrases),
    identity: identities(model, text),
    words: timeline,
    /** In pixels. Chinese has more strokes to a letter. */
    smallestType: language.startsWith('zh') ? 13 : 12,
  };
}

export type Cast = ReturnType<typeof castOf>;
