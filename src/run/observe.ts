// Answers probes about a run, as it stands after some move.
import { parseProbe, type ProbeKind } from '../lesson/probes.ts';
import type { Observation, Say } from '../lesson/types.ts';
import { isReady } from '../model/board.ts';
import { eventsOf } from '../model/events.ts';
import { equal, own, type Json } from '../model/json.ts';
import { goalHolds, outcomeOf, staleFacts, truthOf } from '../model/outcome.ts';
import type { State } from '../model/state.ts';
import { isAlive, worldView } from '../model/view.ts';
import { eventsIn, type Played } from './frames.ts';
import { contextCarried, timingOf } from './timing.ts';

/** A run up to the present, which is its last frame. */
export interface Past extends Played {
  scenarioId: string | undefined;
}

type Reader = (past: Past & { state: State }, first: string, second: string) => Json | undefined;

const factOf = (state: State, member: string, fact: string) => own(own(state.members, member)?.context, fact);
const taskOf = (state: State, task: string) => own(state.board.tasks, task);

const READERS: Record<ProbeKind, Reader> = {
  scenario: ({ scenarioId }) => scenarioId,
  param: ({ model }, param) => own(model.params, param),
  knows: ({ state }, member, fact) => factOf(state, member, fact)?.value,
  source: ({ state }, member, fact) => factOf(state, member, fact)?.source.kind,
  stale: ({ model, state }, member, fact) =>
    Object.hasOwn(state.members, member) && staleFacts(state, member, truthOf(model, state)).includes(fact),
  truth: ({ model, state }, fact) => own(truthOf(model, state), fact),
  mailbox: ({ state }, member) => own(state.members, member)?.mailbox.length,
  idle: ({ state }, member) => !own(state.members, member)?.position,
  alive: ({ state }, member) => isAlive(state, member),
  holder: ({ state }, lock) => own(state.locks, lock),
  file: ({ state }, file) => own(state.files, file)?.value,
  check: ({ state }, check) => own(state.checks, check)?.value,
  passed: ({ state }, check) => own(state.checks, check)?.passed,
  task: ({ state }, task) => taskOf(state, task)?.status,
  owner: ({ state }, task) => taskOf(state, task)?.owner,
  ready: ({ model, state }, task) => isReady(worldView(model, state), task),
  failures: ({ state }, task) => taskOf(state, task)?.failures,
  receipt: ({ state }, task, fact) => own(taskOf(state, task)?.receipt?.facts, fact),
  speaker: ({ state }) => state.board.speaker,
  goal: ({ model, state }) => goalHolds(model, state),
  broken: ({ state }) => state.broken,
  breaks: ({ state }, rule) => state.broken.includes(rule),
  outcome: ({ model, state }) => outcomeOf(model, state),
  refusals: ({ frames }) => eventsOf(eventsIn(frames), 'refused').map(({ code }) => code),
  count: ({ frames }, type) => eventsIn(frames).filter((event) => event.type === type).length,
  countBy: ({ frames }, member, type) =>
    eventsIn(frames).filter((event) => event.type === type && event.member === member).length,
  members: ({ model }) => Object.values(model.members).filter((member) => !member.person).length,
  messages: ({ state }) => state.messages,
  checkers: ({ frames }) => [
    ...new Set(eventsOf(eventsIn(frames), 'checked', 'judged').map(({ member }) => member)),
  ],
  time: ({ model, frames }) => timingOf(model, frames).total,
  criticalPath: ({ model, frames }) => timingOf(model, frames).criticalPath.length,
  context: ({ model, frames }) => contextCarried(model, frames),
};

/** What a probe shows; null for something that does not exist yet. */
export function observe(past: Past, text: string): Json {
  const probe = parseProbe(text);
  if (!probe) return null;
  const [first = '', second = ''] = probe.args;
  return READERS[probe.kind]({ ...past, state: past.frames.at(-1)!.state }, first, second) ?? null;
}

function meets(past: Past, actual: Json, wanted: Observation[string]): boolean {
  if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted)) return equal(actual, wanted);
  const bound = (limit: number | { probe: string }) =>
    Number(typeof limit === 'number' ? limit : observe(past, limit.probe));
  const { is, not, same, differs, atLeast, atMost } = wanted;
  return (
    (is === undefined || equal(actual, is)) &&
    (not === undefined || !equal(actual, not)) &&
    (same === undefined || equal(actual, observe(past, same))) &&
    (differs === undefined || !equal(actual, observe(past, differs))) &&
    (atLeast === undefined || Number(actual) >= bound(atLeast)) &&
    (atMost === undefined || Number(actual) <= bound(atMost))
  );
}

/** The probes of an observation that do not show what it asks for. */
export function mismatches(past: Past, observation: Observation = {}): string[] {
  return Object.keys(observation).filter((probe) => !meets(past, observe(past, probe), observation[probe]!));
}

/** The first case that is true now, if any is. */
export function chooseSaying(past: Past, say: Say | undefined): string | undefined {
  return typeof say === 'string' ? say : say?.find((option) => mismatches(past, option.if).length === 0)?.say;
}
