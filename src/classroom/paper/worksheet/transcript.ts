// All that one run tells and asks, in order. Each question comes with the answer that the model gives.
import { plain, type Sentence } from '../../../locale/sentence.ts';
import type { Fork, Prediction as Ask, Way } from '../../../lesson/types.ts';
import type { Outcome } from '../../../model/outcome.ts';
import { Narrator } from '../../../narrate/narrator.ts';
import type { Content } from '../../../player/content.ts';
import { answerTo, optionsOf, wordOption } from '../../../player/prompts.ts';
import { destinationOf, forksOf } from '../../../run/choices.ts';
import { stopsOf } from '../../../run/moments.ts';
import { lastMove, playing, type Run } from '../../../run/run.ts';
import type { Work } from '../../../run/work.ts';

export type Wording = Pick<Content, 'text' | 'phrases'>;

export interface Told {
  kind: 'told';
  text: Sentence;
}

export interface Prediction {
  kind: 'prediction';
  text: Sentence;
  options: Sentence[];
  /** The move that settles it. */
  at: number;
  answer: Sentence;
  reasons: Sentence[];
}

export interface Choice {
  kind: 'choice';
  text: Sentence;
  options: Sentence[];
  at: number;
  /** The caption that it takes the place of, as it does on screen. */
  replaces: Sentence;
  /** The index of the way that this run takes. */
  taken: number;
  /** Where each way leads. */
  outcomes: () => Work<Sentence[]>;
}

export type Line = Told | Prediction | Choice;

/** The most stops that are told of a run which has no questions of its own. */
const MOST_UNASKED = 16;
const OUTCOMES: Outcome[] = ['pass', 'fail', 'stalled', 'running'];

const narratorOf = (run: Run, { text, phrases }: Wording) => new Narrator(run, text, phrases);

/** It is put as of the stop before, as the player puts it. */
function predictionOf(run: Run, narrator: Narrator, ask: Ask, before: number, at: number): Prediction {
  const answer = answerTo(ask, run, at);
  return {
    kind: 'prediction',
    text: narrator.say(ask.say, before) ?? [],
    options: optionsOf(ask).map(({ is }) => wordOption(narrator, ask, is, before)),
    at,
    answer: wordOption(narrator, ask, answer, before),
    reasons: [narrator.say(ask.why, at) ?? [], narrator.caption(at)],
  };
}

function* outcomesOf(from: Run, ways: Way[], wording: Wording): Work<Sentence[]> {
  const outcomes: Sentence[] = [];
  for (const way of ways) {
    const run = yield* playing(from.lesson, destinationOf(from, {}, way));
    const narrator = narratorOf(run, wording);
    const moral = narrator.say(run.scenario.closing ?? run.lesson.closing, lastMove(run));
    outcomes.push(moral ?? narrator.ending());
  }
  return outcomes;
}

function choiceOf(run: Run, wording: Wording, { say, options }: Fork, taken: Way, at: number): Choice {
  const narrator = narratorOf(run, wording);
  return {
    kind: 'choice',
    text: narrator.say(say, at) ?? [],
    options: options.map((way) => [narrator.title(way.say, at) ?? plain(narrator.say(way.say, at) ?? [])]),
    at,
    replaces: narrator.caption(at),
    taken: options.indexOf(taken),
    outcomes: () => outcomesOf(run, options, wording),
  };
}

export function* transcriptOf(run: Run, wording: Wording): Work<Line[]> {
  const narrator = narratorOf(run, wording);
  const forks = forksOf(run);
  const stops = stopsOf(run).filter((move) => move <= (run.beats.at(-1)?.at ?? -1));
  const lines: Line[] = [];
  for (const [index, at] of stops.entries()) {
    const beat = run.beats.find((placed) => placed.at === at)?.beat;
    const fork = forks.find((placed) => placed.at === at);
    if (beat?.ask && index > 0) lines.push(predictionOf(run, narrator, beat.ask, stops[index - 1]!, at));
    if (fork) lines.push(choiceOf(run, wording, fork, fork.taken, at));
    else if (beat) lines.push({ kind: 'told', text: narrator.caption(at) });
    yield;
  }
  return lines;
}

/** For a lesson that asks nothing: most of its run, and how that will end. */
export function endingQuestion(run: Run, wording: Wording, text: Sentence): Line[] {
  const narrator = narratorOf(run, wording);
  const stops = stopsOf(run);
  const told = stops.slice(0, Math.min(Math.floor(stops.length * 0.75), MOST_UNASKED));
  const ask = { say: '', about: 'outcome', options: OUTCOMES };
  const last = lastMove(run);
  return [
    ...told.map((at): Told => ({ kind: 'told', text: narrator.caption(at) })),
    { ...predictionOf(run, narrator, ask, last, last), text },
  ];
}
