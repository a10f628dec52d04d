// A question as it is put to a class.
import type { Sentence } from '../../../locale/sentence.ts';
import { equal } from '../../../model/json.ts';
import { offersOf } from '../../../player/guide/offers.ts';
import { answerTo, optionsOf, wordOption } from '../../../player/prompts.ts';
import type { Session } from '../../../player/session.svelte.ts';

export interface Poll {
  /** The class's votes are kept under it. */
  id: string;
  options: { text: Sentence; hint?: Sentence }[];
  /** For a prediction. `right` is -1 where the model gives an answer that is not among the options. */
  key?: { right: number; answer: Sentence; why?: Sentence };
}

export interface Votes {
  hands: (number | undefined)[];
  /** The option that the teacher pressed for the class. */
  picked?: number;
}

/** The class's answer: the one that was pressed, or else the one with more hands than any other. */
export function verdictOf({ hands, picked }: Votes): number | undefined {
  const most = Math.max(0, ...hands.map((count) => count ?? 0));
  const isClear = most > 0 && hands.indexOf(most) === hands.lastIndexOf(most);
  return picked ?? (isClear ? hands.indexOf(most) : undefined);
}

export const letterOf = (option: number): string => (10 + option).toString(36).toUpperCase();

/** The prediction that the beat at this move answers, if it has one. */
export function predictionAt({ run, narrator, stops }: Session, move: number): Poll | undefined {
  const beat = run.beats.find(({ at }) => at === move)?.beat;
  const asked = stops.findLast((stop) => stop < move);
  if (!beat?.ask || asked === undefined) return undefined;
  const { ask } = beat;
  const answer = answerTo(ask, run, move);
  return {
    id: JSON.stringify([run.scenarioId, run.params, beat.id]),
    options: optionsOf(ask).map(({ is }) => ({ text: wordOption(narrator, ask, is, asked) })),
    key: {
      right: optionsOf(ask).findIndex(({ is }) => equal(is, answer)),
      answer: wordOption(narrator, ask, answer, move),
      why: narrator.say(ask.why, move),
    },
  };
}

/** Whatever the session waits for. A choice is the same question on each of its ways. */
export function openPoll(session: Session): Poll | undefined {
  const { prompt, choice, script } = session;
  if (prompt?.kind === 'prediction') return predictionAt(session, prompt.at);
  return (prompt ?? choice) && { id: JSON.stringify(script), options: offersOf(session) };
}
