// What a test found, as a clause with the real values in it: "the page is `name`, while the API is `display_name`".
import type { Messages } from '../locale/compiled/why.js';
import { join, type Sentence } from '../locale/sentence.ts';
import { isDone, isReady } from '../model/board.ts';
import { asName, compute, factNamed, holds, nameIn, subjectsIn } from '../model/evaluate.ts';
import { isTable, own } from '../model/json.ts';
import { mentions } from '../model/mentions.ts';
import { operationOf } from '../model/operation.ts';
import type { Test, Value } from '../model/spec.ts';
import type { View } from '../model/view.ts';
import type { Grounds } from '../run/failure/cause.ts';
import type { Labels } from './labels.ts';

type Words = Messages['found'];
interface Voice {
  view: View;
  labels: Labels;
  words: Words;
}

/** More tests than this would not make a sentence. */
const MOST_TOLD = 3;

export function describeGrounds({ tests, view }: Grounds, labels: Labels, words: Words): Sentence {
  const clauses = tests.slice(0, MOST_TOLD).map((test) => describeTest(test, { view, labels, words }));
  return clauses.length > 0 ? join(clauses, words.and) : [words.never];
}

function describeTest(test: Test, voice: Voice): Sentence {
  const { view, labels, words } = voice;
  const result = holds(test, view) ? 'yes' : 'no';
  const { operator, operand } = operationOf(test);
  switch (operator) {
    case 'equal':
    case 'atLeast':
    case 'atMost':
      return describeComparison(operator, operand, result, voice);
    case 'knows':
    case 'received':
      return words[operator][result].parts({ fact: labels.fact(operand) });
    case 'floor':
      return words.floor[result].parts({ member: labels.member(operand) });
    case 'passed': {
      const [check, found] = [labels.check(operand), own(view.checks, operand)];
      if (!found) return words.passed.never.parts({ check });
      return words.passed[result].parts({ check, value: labels.value(found.value) });
    }
    case 'alive': {
      const members = subjectsIn('member', operand, view);
      const told = members.filter((member) => view.isAlive(member) === (result === 'yes'));
      if (told.length === 0) return words.empty.parts({ group: labels.group(operand) });
      return words.alive[result].parts({ members: labels.list(told.map(labels.member)), count: told.length });
    }
    case 'status':
    case 'awaits':
      return describeTask(nameIn(operator === 'status' ? operand[0] : operand, view), voice);
    case 'ready':
    case 'done': {
      const tasks = subjectsIn('task', operand, view);
      const isTelling = (task: string) =>
        operator === 'ready' && result === 'yes' ? isReady(view, task, view.self) : !isDone(view, task);
      const task = tasks.find(isTelling) ?? tasks[0];
      return task === undefined
        ? words.empty.parts({ group: labels.group(operand) })
        : describeTask(task, voice);
    }
  }
}

function describeTask(id: string, { view, labels, words }: Voice): Sentence {
  const [task, entry] = [labels.task(id), own(view.board.tasks, id)];
  return entry
    ? words.task.parts({ task, status: labels.status(entry.status) })
    : words.noTask.parts({ task });
}

const isFixed = (value: Value) => mentions(value).every(({ kind }) => kind === 'param');

function describeComparison(
  operator: 'equal' | 'atLeast' | 'atMost',
  [left, right]: [Value, Value],
  result: 'yes' | 'no',
  voice: Voice,
): Sentence {
  const { view, labels, words } = voice;
  if (isFixed(left) && !isFixed(right)) {
    const mirrored = ({ equal: 'equal', atLeast: 'atMost', atMost: 'atLeast' } as const)[operator];
    return describeComparison(mirrored, [right, left], result, voice);
  }
  const [found, wanted] = [left, right].map((side) => [labels.value(compute(side, view))]) as [
    Sentence,
    Sentence,
  ];
  const thing = nameOf(left, voice);
  if (isFixed(right)) return words[operator][result].parts({ thing, found, wanted });
  return words.both.parts({ thing, found, other: nameOf(right, voice), wanted });
}

/** What a computed value is called. */
function nameOf(value: Value, voice: Voice): Sentence {
  const { view, labels, words } = voice;
  const quoted = (title: string) => [labels.phrases.word.titled({ title })];
  const fact = typeof value === 'string' ? factNamed(value) : undefined;
  if (fact !== undefined) return quoted(labels.fact(fact));
  if (isTable(value)) {
    if ('file' in value) return quoted(labels.file(value.file));
    if ('param' in value) return quoted(labels.param(value.param));
    if ('owner' in value) return words.owner.parts({ task: labels.task(nameIn(value.owner, view)) });
    if ('get' in value && !isFixed(value.get[0]) && compute(value.get[1], view) !== null) {
      const key = quoted(labels.fact(asName(compute(value.get[1], view))));
      return words.entry.parts({ key, thing: nameOf(value.get[0], voice) });
    }
  }
  const sources = mentions(value).flatMap(({ kind, name }) =>
    kind === 'file' || kind === 'fact' ? labels[kind](name) : [],
  );
  const things = labels.list([...new Set(sources)].map(quoted));
  if (sources.length === 0) return [words.value];
  return words[isTable(value) && 'sum' in value ? 'sum' : 'madeFrom'].parts({ things });
}
