// One slide, as the data that both windows show.
import type { ComparisonTable } from '../../../lesson/types.ts';
import type { Recap } from '../../../player/guide/recap.ts';
import type { Script } from '../../../player/guide/script.ts';
import type { Poll } from './poll.ts';

export type Slide = Script &
  (
    | { kind: 'title' | 'beat' | 'advice' | 'signpost' | 'end' }
    /** A prediction, a choice or a decision that waits for the class; or the beat that answers a prediction. */
    | { kind: 'question' | 'answer'; poll: Poll }
    | { kind: 'moral'; findings: Recap['findings'] }
    /** Its rows, and those whose results are held back, by their index. */
    | { kind: 'table'; table: ComparisonTable; only: number[]; veiled: number[] }
    /** A tool or a challenge, which brings the whole player along. */
    | { kind: 'tool' }
  );
