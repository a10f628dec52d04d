// The two reasons for which Next waits for the learner: a prediction, and a person's decision.
import type { Prediction } from '../lesson/types.ts';
import { equal, type Json } from '../model/json.ts';
import type { Narrator } from '../narrate/narrator.ts';
import type { Sentence } from '../locale/sentence.ts';
import { moverOf } from '../run/frames.ts';
import { observe } from '../run/observe.ts';
import { pastOf, type Run } from '../run/run.ts';

export type Prompt =
  | { kind: 'prediction'; beat: string; ask: Prediction; at: number }
  | { kind: 'decision'; member: string; param: string };

export interface Answer {
  beat: string;
  guess: Json;
  answer: Json;
  correct: boolean;
}

/** What there is to ask on the way from one move to a later one. */
export function promptBetween({ frames, beats }: Run, from: number, to: number): Prompt | undefined {
  const next = frames[from + 1];
  if (next?.step?.kind === 'choose')
    return { kind: 'decision', member: moverOf(next)!, param: next.step.args };
  const beat = beats.find(({ at }) => at === to && at > from)?.beat;
  return beat?.ask && { kind: 'prediction', beat: beat.id, ask: beat.ask, at: to };
}

/** The model supplies the right answer: it is whatever the probe shows once the beat has been played. */
export function answerTo(ask: Prediction, run: Run, at: number): Json {
  return observe(pastOf(run, at), ask.about);
}

export function judge(run: Run, { beat, ask, at }: Prompt & { kind: 'prediction' }, guess: Json): Answer {
  const answer = answerTo(ask, run, at);
  return { beat, guess, answer, correct: equal(guess, answer) };
}

export function optionsOf({ options }: Prediction): { is: Json; say?: string }[] {
  return options.map((option) => (typeof option === 'object' && option !== null ? option : { is: option }));
}

export function wordOption(narrator: Narrator, ask: Prediction, value: Json, move: number): Sentence {
  const own = optionsOf(ask).find(({ is }) => equal(is, value))?.say;
  return narrator.say(own, move) ?? narrator.answer(ask.about, value);
}
