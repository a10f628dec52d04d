// Single runs, which reach the end of a large team's work long before a breadth-first walk does.
import { randomLcg } from 'd3-random';
import { initialState } from '../model/initial.ts';
import { stepsOf } from '../model/mentions.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { State } from '../model/state.ts';
import { movers } from '../model/turns.ts';
import { faultEntries, ownEntries, type Question } from './choices.ts';
import type { Findings } from './findings.ts';

/** A run that goes on this much longer than the lesson has steps is given up. */
const SPARE_MOVES = 500;
const SEED = 1;

/**
 * Plays runs for ever, and yields after each move the number of runs that are over. The first one follows the told
 * run for as long as the question allows its entries.
 */
export function* randomRuns(
  question: Question,
  told: readonly string[],
  play: (state: State, entry: string) => State,
  findings: Findings,
): Generator<number, never> {
  const { model } = question;
  const random = randomLcg(SEED);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const start = initialState(model);
  const steps = stepsOf(model).length;
  let usualLength = steps;

  for (let runs = 0; ; runs++) {
    let script = runs === 0 ? told : [];
    // Some races need members to take turns closely, and others need one of them to run far ahead.
    const persistence = random();
    const schedule: string[] = [];
    let [state, faults, last] = [start, 0, ''];

    while (schedule.length < Math.max(script.length, steps) + SPARE_MOVES) {
      const able = movers(model, state);
      if (able.length === 0) {
        const way = { moves: schedule.length, faults, isRandom: true, schedule: () => schedule };
        findings.ended(state, outcomeOf(model, state), way);
        usualLength = schedule.length;
        break;
      }
      const mishaps = faults < question.faults ? faultEntries(question, state) : [];
      let entry = script[schedule.length];
      if (entry === undefined || ![...able, ...ownEntries(model, state, able), ...mishaps].includes(entry)) {
        script = [];
        if (!able.includes(last) || random() > persistence) last = pick(able)!;
        const isStruck = random() * usualLength < question.faults;
        entry = (isStruck ? pick(mishaps) : undefined) ?? pick(ownEntries(model, state, [last]))!;
      }
      if (mishaps.includes(entry)) faults++;
      state = play(state, entry);
      schedule.push(entry);
      yield runs;
    }
    yield runs + 1;
  }
}
