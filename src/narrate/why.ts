// A failure in a few sentences. Both functions take the same arguments:
//   run     any `Run`. For a search's schedule, that is `play(lesson, { ...choice, moves: schedule, exact: true })`,
//           or just `{ model, frames: replay(model, schedule) }`.
//   labels  a narrator's `labels`, or `new Labels(model, text, phrases)`, in the reader's language.
//   words   the catalogue `why` in that language. A page loads it with `loadCatalogue` from `locale/compiled/why.js`.
//           The command line and the API index `locale/compiled/all/why.js` by language.
import type { Messages } from '../locale/compiled/why.js';
import type { Sentence } from '../locale/sentence.ts';
import { eventsOf } from '../model/events.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { Past } from '../run/observe.ts';
import type { Labels } from './labels.ts';

export type WhyWords = Messages;

export interface Reason {
  /** In pieces, like a caption: a page marks the names in it, and `plain` makes it a string. */
  text: Sentence;
  /** The frame that the sentence seeks to. It is absent if the sentence is about no one move. */
  move?: number;
}

type Played = Pick<Past, 'model' | 'frames'>;

/** At most eight sentences on why the run fails, stalls or goes on for ever. There are none if nothing is wrong. */
export function tellWhy({ model, frames }: Played, labels: Labels, _words: WhyWords): Reason[] {
  const move = frames.length - 1;
  const outcome = outcomeOf(model, frames[move]!.state);
  if (outcome === 'pass') return [];
  return [{ text: [labels.phrases.ending[outcome === 'stalled' ? 'stuck' : outcome]], move }];
}

/** What is suspicious in a run that passes only because its lesson has no goal. There is nothing for any other run. */
export function tellDoubts({ model, frames }: Played, labels: Labels, words: WhyWords): Reason[] {
  if (model.goal || outcomeOf(model, frames.at(-1)!.state) !== 'pass') return [];
  return frames.flatMap(({ events }, move) =>
    eventsOf(events, 'dropped').map(({ to, message }) => ({
      text: words.doubt.lost.parts({
        member: labels.member(message.from),
        to: labels.member(to),
        facts: labels.pairs(message.facts),
      }),
      move,
    })),
  );
}
