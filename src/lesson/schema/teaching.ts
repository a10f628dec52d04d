// What a lesson adds to its model: a story, views, expectations and text.
import * as v from 'valibot';
import { FAULT_KINDS } from '../../model/faults.ts';
import { isTable, type Json } from '../../model/json.ts';
import { ENDINGS } from '../../model/outcome.ts';
import { sinceFormat2 } from './formats.ts';
import { because } from './issues.ts';
import {
  choose,
  flag,
  id,
  list,
  name,
  object,
  oneOf,
  orKeyed,
  orList,
  scalar,
  table,
  text,
  whole,
} from './parts.ts';
import { only } from './structure.ts';

const { optional } = v;

const json: v.GenericSchema<Json> = v.lazy(() => anyJson);
const [jsonList, jsonTable] = [list(json), table(text, json)];
const anyJson = choose(v.union([scalar, jsonList, jsonTable]), (input) =>
  Array.isArray(input) ? jsonList : isTable(input) ? jsonTable : scalar,
);

const number = v.number(because({ code: 'expected.number' }));
const comparison = object({
  is: optional(json),
  not: optional(json),
  same: optional(name),
  differs: optional(name),
  atLeast: optional(orKeyed(number, object({ probe: name }))),
  atMost: optional(orKeyed(number, object({ probe: name }))),
});

/** Probe → what it must show. */
export const observation = table(name, orKeyed(orList(scalar, jsonList), comparison));
export const settings = table(id, scalar);

/** A key of the text's `say` table or a sentence of its own; or cases, of which the first that holds is said. */
export const say = orList(text, list(object({ if: optional(observation), say: text })));

const prediction = object({
  say,
  about: name,
  options: list(orKeyed(scalar, object({ is: json, say: text }))),
  why: optional(say),
});

const way = object({ say: text, scenario: optional(id), set: optional(settings) });
const fork = object({ say, by: optional(id), options: list(way) });

export const beat = object({
  id,
  only: optional(only),
  play: optional(list(name)),
  until: optional(observation),
  say: optional(say),
  ask: optional(prediction),
  choice: optional(fork),
});

export const preview = object({ check: name, waiting: text, missing: text });

export const comparisonTable = object({
  say: text,
  in: optional(list(id)),
  rows: orList(id, list(id)),
  columns: optional(id),
  show: list(name),
});

/** How many faults a search may inject, and where they are aimed. */
export const injection = {
  faults: optional(whole(0, 9)),
  faultKinds: optional(list(oneOf(FAULT_KINDS))),
  faultOn: optional(list(id)),
};

export const expectation = object({
  title: optional(text),
  scenario: optional(id),
  set: optional(settings),
  schedule: optional(list(name)),
  at: optional(name),
  that: optional(observation),
  /** Exactly the endings that some schedule reaches, with up to `faults` faults. */
  reaches: optional(list(oneOf(ENDINGS))),
  /** Exactly the rules that some schedule breaks. */
  broken: optional(list(id)),
  /** Whether some schedule can go on for ever. */
  loop: optional(flag),
  ...injection,
});

/** `moral` is told once the challenge is solved. */
const challengeText = object({ title: text, task: text, hints: optional(list(text)), moral: optional(text) });

const labels = optional(table(text, text));
export const lessonText = object({
  title: optional(text),
  promise: optional(text),
  scenarios: labels,
  params: labels,
  options: optional(table(id, table(text, text))),
  members: labels,
  tasks: labels,
  facts: labels,
  files: labels,
  checks: labels,
  groups: optional(sinceFormat2('groups', table(text, text))),
  locks: optional(sinceFormat2('locks', table(text, text))),
  rules: optional(sinceFormat2('rules', table(text, text))),
  statuses: labels,
  values: labels,
  contents: optional(table(text, orKeyed(text, table(text, text)))),
  say: labels,
  headlines: labels,
  challenges: optional(table(id, challengeText)),
  article: optional(text),
  notes: optional(text),
});

export type Observation = v.InferOutput<typeof observation>;
export type Say = v.InferOutput<typeof say>;
export type Beat = v.InferOutput<typeof beat>;
export type Fork = v.InferOutput<typeof fork>;
export type Way = v.InferOutput<typeof way>;
export type Prediction = v.InferOutput<typeof prediction>;
export type ComparisonTable = v.InferOutput<typeof comparisonTable>;
export type Expectation = v.InferOutput<typeof expectation>;
export type Injection = Pick<Expectation, keyof typeof injection>;
export type LessonText = v.InferOutput<typeof lessonText>;
