// How tests/fixtures/release-0.1 writes down a run. Only what that release had is looked at, so later ones may add to it.
import { createHash } from 'node:crypto';

const pick = (table, ...keys) => Object.fromEntries(keys.map((key) => [key, table[key]]));
const each = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

function inKeyOrder(_, value) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return pick(value, ...Object.keys(value).sort());
}

export const digest = (data) =>
  createHash('sha256').update(JSON.stringify(data, inKeyOrder)).digest('hex').slice(0, 8);

/** A step without its id, and without the words that say what `work` is. */
export const stepOf = (step) =>
  pick(step, 'kind', 'if', 'takes', 'using', ...(step.kind === 'work' ? [] : ['args']));

/** All that decides what can happen. Titles are words, and a later story may give more steps an id. */
export function rulesOf(model) {
  const turnOf = (turn) => ({ ...pick(turn, 'when', 'repeat'), do: turn.do.map(stepOf) });
  return {
    ...pick(model, 'delivery', 'oncePerId', 'files', 'floor', 'faults', 'goal', 'truth'),
    rotation: Object.keys(model.members),
    members: each(model.members, (member) => ({
      ...pick(member, 'knows', 'may', 'person'),
      turns: member.turns.map(turnOf),
    })),
    tasks: each(model.tasks, (task) => pick(task, 'after', 'batch', 'brief', 'approval', 'verify', 'posted')),
  };
}

/** How a run ended, from its summary. */
export function resultOf({ outcome, tasks, members, files, checks, refusals }) {
  return {
    outcome,
    tasks: each(tasks, ({ status, owner }) => (owner === null ? status : `${status} ${owner}`)),
    members: each(members, (member) => pick(member, 'knows', 'mailbox')),
    files,
    checks: each(checks, (check) => pick(check, 'value', 'passed')),
    refusals: refusals.map(({ member, code }) => `${member} ${code}`),
  };
}

/** `OUTCOME RESULT MODEL`, the last two as digests. */
export const briefOf = (summary, model) =>
  [summary.outcome, digest(resultOf(summary)), digest(rulesOf(model))].join(' ');

/** Three moves of one member in a row are `ann*3`. */
export function writeSchedule(schedule) {
  const stretches = [];
  for (const entry of schedule) {
    if (stretches.at(-1)?.entry === entry) stretches.at(-1).count++;
    else stretches.push({ entry, count: 1 });
  }
  return stretches.map(({ entry, count }) => (count > 1 ? `${entry}*${count}` : entry)).join(' ');
}

/** From `0 start briefs, 2 tasks` to `{ start: 0, briefs: 0, tasks: 2 }`. */
export function readPlaces(text) {
  const groups = text.split(', ').map((group) => group.split(' '));
  return Object.fromEntries(groups.flatMap(([move, ...names]) => names.map((name) => [name, Number(move)])));
}
