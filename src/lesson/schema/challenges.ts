// A challenge: break a scenario by steering one run, or fix it by editing steps until no run fails.
import * as v from 'valibot';
import { isTable } from '../../model/json.ts';
import { goalCondition } from './expressions.ts';
import { step } from './model.ts';
import { choose, id, list, name, object, table, whole } from './parts.ts';
import { observation, settings } from './teaching.ts';

const { optional } = v;
const where = { scenario: optional(id), set: optional(settings) };

const breakChallenge = object({
  ...where,
  /** What must be so when the run has ended. */
  break: observation,
  /** The faults and actions on offer, as schedule entries, and how many may be played: one, by default. */
  allow: optional(list(name)),
  most: optional(whole(1, 100)),
  /** Moments and entries, as in a beat's `play`. Members then go on in rotation. */
  solution: list(name),
  wrong: list(name),
});

/** For each edited turn, the ids of its steps in their new order. */
const fix = table(id, list(id));

const fixChallenge = object({
  ...where,
  /** The turns whose steps may be reordered, each with the steps that may be added and removed. */
  fix: table(id, v.nullable(object({ add: optional(list(step)), remove: optional(list(id)) }))),
  /** Must hold as well as the lesson's own goal. */
  goal: optional(goalCondition),
  solution: fix,
  wrong: fix,
});

export const challenge = choose(v.union([breakChallenge, fixChallenge]), (input) => {
  if (isTable(input) && 'break' in input) return breakChallenge;
  return isTable(input) && 'fix' in input ? fixChallenge : { code: 'shape.challenge' };
});

export type Challenge = v.InferOutput<typeof challenge>;
export type BreakChallenge = v.InferOutput<typeof breakChallenge>;
export type FixChallenge = v.InferOutput<typeof fixChallenge>;
export type Fix = v.InferOutput<typeof fix>;
