// Twins are members that differ only by name: exchanging two of the names everywhere gives the same model again.
import { accessOf } from '../model/declared.ts';
import { FAULT_KINDS } from '../model/faults.ts';
import { canonical, mapTable, type Json } from '../model/json.ts';
import { named, stepsOf } from '../model/mentions.ts';
import { VALUE_LIMITS } from '../model/rules/guards.ts';
import { STEPS } from '../model/rules/index.ts';
import { DELIVERIES, RULINGS, STATUSES, TIMEOUTS, type Condition, type Model } from '../model/spec.ts';
import type { Work } from '../run/work.ts';

/** Each string of a JSON text, and the colon after it if it is a key. */
const STRINGS = /"((?:[^"\\]|\\.)*)"(:?)/g;

/** The JSON text with other strings in place of some. */
export function respelt(text: string, spell: (string: string) => string): string {
  return text.replace(STRINGS, (_, string: string, colon: string) => `"${spell(string)}"${colon}`);
}

/** Whether the name is inside a longer string as JSON, where no exchange of whole strings would reach it. */
const isBuried = (name: string, text: string) => text.includes(`\\"${name}\\`);

const KEYWORDS = [...Object.keys(STEPS), ...STATUSES, ...RULINGS, ...DELIVERIES, ...TIMEOUTS];

/** A computed name may be the JSON of any value, and these names are the JSON of none. */
const PLAIN_NAME = /^(?!(true|false|null)$)\p{L}[\p{L}\p{N}_.-]*$/u;

/** The members whose name means nothing else in the model, so that it can be exchanged wherever it is spelt. */
function renameable(model: Model): string[] {
  const text = JSON.stringify({ ...model, members: Object.values(model.members) });
  const keys = [...text.matchAll(STRINGS)].flatMap(([, string, colon]) => (colon ? string! : []));
  const facts = Object.entries(model.members).flatMap(([member, { turns }]) =>
    turns.flatMap(({ when, do: steps }) => [
      ...[when, ...steps.map((step) => step.if)].flatMap((condition) => named('fact', condition)),
      ...steps
        .map((step) => accessOf(model, member, step))
        .flatMap(({ reads, writes }) => [...reads, ...writes])
        .flatMap((place) => (place.kind === 'fact' ? place.name : [])),
    ]),
  );
  const taken = new Set([...KEYWORDS, ...keys, ...facts]);
  return Object.keys(model.members).filter(
    (name) => PLAIN_NAME.test(name) && !taken.has(name) && !isBuried(name, text),
  );
}

function unordered(condition: Condition | undefined): Json {
  if (!condition) return null;
  if ('not' in condition) return { not: unordered(condition.not) };
  const sorted = (parts: Condition[]) => parts.map((part) => canonical(unordered(part))).sort();
  if ('all' in condition) return { all: sorted(condition.all) };
  return 'any' in condition ? { any: sorted(condition.any) } : condition;
}

/** The model without what only the views read, and with its lists sorted wherever their order means nothing. */
function meaningOf(model: Model): string {
  const picksInOrder = stepsOf(model).some(({ kind }) => kind === 'spawn');
  const faultsOn = (id?: string) => model.faults.flatMap(({ on, ...fault }) => (on === id ? [fault] : []));
  const meaning = {
    ...model,
    members: mapTable(model.members, ({ turns, may = {}, ...member }) => ({
      ...member,
      may: mapTable({ ...may }, (names?: string[]) => names?.toSorted()),
      turns: turns.map((turn) => ({
        ...turn,
        id: null,
        when: unordered(turn.when),
        do: turn.do.map((step) => ({
          ...step,
          id: faultsOn(step.id),
          takes: null,
          args: step.kind === 'work' ? null : step.args,
        })),
      })),
    })),
    tasks: mapTable(model.tasks, ({ verify, ...task }) => ({
      ...task,
      verify: verify && { ...verify, by: verify.by?.toSorted() },
    })),
    groups: {
      ...model.groups,
      member: mapTable(model.groups.member, (members) => (picksInOrder ? members : members.toSorted())),
    },
    faults: null,
    truth: null,
    goal: unordered(model.goal),
    always: mapTable(model.always, unordered),
  };
  return canonical(JSON.parse(JSON.stringify(meaning)) as Json);
}

/** Members are compared with no more classes than this, so that a team of near-twins does not take every pair. */
const MOST_TRIED = 4;

/** The classes of two or more twins. A fault must be aimed at all of a class or at none. */
export function* twinsIn(model: Model, isAimed: (fault: string) => boolean): Work<string[][]> {
  const text = JSON.stringify(model);
  const plain = JSON.parse(text) as Model;
  let meaning: string | undefined;
  function areTwins(a: string, b: string): boolean {
    const exchanged = respelt(text, (string) => (string === a ? b : string === b ? a : string));
    return meaningOf(JSON.parse(exchanged) as Model) === (meaning ??= meaningOf(plain));
  }

  const alike = new Map<string, string[][]>();
  for (const member of renameable(model)) {
    const outline = JSON.stringify([
      model.members[member]!.turns.map((turn) => turn.do.map(({ kind }) => kind)),
      FAULT_KINDS.map((kind) => isAimed(`${member}:${kind}`)),
    ]);
    const classes = alike.get(outline) ?? [];
    const twins = classes.slice(-MOST_TRIED).find(([first]) => areTwins(first!, member));
    if (twins) twins.push(member);
    else alike.set(outline, [...classes, [member]]);
    yield;
  }
  return [...alike.values()].flat().filter((twins) => twins.length > 1);
}

/** Returns a test of the text of a part of a state: whether twins are still interchangeable in a state that has it. */
export function keepsTwins(model: Model, twins: string[][]): (text: string) => boolean {
  const names = twins.flat();
  const lengths = (members: string[]) => members.map(({ length }) => length);
  const stretch = Math.max(
    1,
    ...twins.map((each) => Math.max(...lengths(each)) / Math.min(...lengths(each))),
  );
  // A value may be too large with one twin's name in it and not with another's. One step builds none larger than this.
  const briefs = JSON.stringify(Object.values(model.tasks).map(({ brief }) => brief));
  const steps = stretch > 1 ? stepsOf(model).map((step) => JSON.stringify(step) + briefs) : [];
  const longest = steps.reduce(
    (least, step) => Math.min(least, (VALUE_LIMITS.size / stretch - step.length) / step.split('"$').length),
    Infinity,
  );
  return (text) => text.length <= longest && !names.some((name) => isBuried(name, text));
}
