// What a condition comes to, and what would have to change for that to change.
import { blockers } from '../model/board.ts';
import { holds } from '../model/evaluate.ts';
import { own } from '../model/json.ts';
import { named, withinReach } from '../model/mentions.ts';
import { operationOf } from '../model/operation.ts';
import type { Condition, Model, Test } from '../model/spec.ts';
import type { Message } from '../model/state.ts';
import { emptyView, type MemberView } from '../model/view.ts';
import { asFile, FLOOR, lifeOf, onBoard } from './footprint.ts';

export interface Answer {
  /** Undefined when it could be either. */
  holds: boolean | undefined;
  /** The places on the board, and the member's own facts, that decide it. */
  restsOn: string[];
  facts: string[];
}

function answer(condition: Condition | undefined, ask: (simple: Test) => Answer): Answer {
  if (!condition) return { holds: true, restsOn: [], facts: [] };
  if ('not' in condition) {
    const inner = answer(condition.not, ask);
    return { ...inner, holds: inner.holds === undefined ? undefined : !inner.holds };
  }
  if (!('all' in condition || 'any' in condition)) return ask(condition);

  // One part can settle the whole, and then the others may change freely.
  const settling = 'any' in condition;
  const parts = ('any' in condition ? condition.any : condition.all).map((part) => answer(part, ask));
  const settlers = parts.filter(({ holds }) => holds === settling);
  if (settlers.length > 0) return settlers.reduce((a, b) => (b.restsOn.length < a.restsOn.length ? b : a));
  const unsure = parts.some(({ holds }) => holds === undefined);
  return {
    holds: unsure ? undefined : !settling,
    restsOn: parts.flatMap(({ restsOn }) => restsOn),
    facts: parts.flatMap(({ facts }) => facts),
  };
}

interface Subjects {
  facts: string[];
  places: string[];
  /** The one task that a `ready` is about, if that is the same in every state. */
  readied?: string;
}

// Models of one lesson share their tests, but not their groups.
const subjects = new WeakMap<Model, Map<Test, Subjects>>();

function subjectsOf(model: Model, simple: Test): Subjects {
  if (!subjects.has(model)) subjects.set(model, new Map());
  const known = subjects.get(model)!;
  if (!known.has(simple)) {
    const readied =
      'ready' in simple ? named('task', simple).find((task) => own(model.tasks, task)) : undefined;
    known.set(simple, { facts: named('fact', simple), places: placesOf(model, simple), readied });
  }
  return known.get(simple)!;
}

/** What a test looks at outside its member. One that looks at nothing, and at no fact, is taken for a constant. */
export function placesOf(model: Model, simple: Test): string[] {
  const { operator, operand } = operationOf(simple);
  const tasks = withinReach(model, 'task', simple);
  switch (operator) {
    case 'ready':
      return [...new Set(tasks.flatMap((task) => [task, ...model.tasks[task]!.after]))].map(onBoard);
    case 'done':
    case 'awaits':
    case 'status':
      return tasks.map(onBoard);
    case 'equal':
    case 'atLeast':
    case 'atMost':
      return [...tasks.map(onBoard), ...named('file', simple).flatMap(asFile)];
    case 'alive':
      return withinReach(model, 'member', simple).map(lifeOf);
    case 'floor':
      return [FLOOR];
    case 'knows':
    case 'received':
      return [];
    case 'passed':
      return [`check:${operand}`];
  }
}

/** The answer in every state: known only where the params settle it. */
export function answerEver(model: Model, condition: Condition | undefined): Answer {
  return answer(condition, (simple) => {
    const { facts, places } = subjectsOf(model, simple);
    const fixed = facts.length + places.length === 0;
    return { holds: fixed ? holds(simple, emptyView(model)) : undefined, restsOn: places, facts };
  });
}

/** The answer at the member's coming boundary: unknown only where its waiting mail has a say. */
export function answerNow(
  model: Model,
  view: MemberView,
  mailbox: Message[],
  condition: Condition | undefined,
): Answer {
  const arrives = (fact: string) => mailbox.some(({ facts }) => Object.hasOwn(facts, fact));
  return answer(condition, (simple) => {
    const { facts, places, readied } = subjectsOf(model, simple);
    // A task that is done stays done. So one blocker keeps a task unready, and without one only the task matters.
    const restsOn = readied === undefined ? places : [onBoard(blockers(view, readied)[0] ?? readied)];
    return { holds: facts.some(arrives) ? undefined : holds(simple, view), restsOn, facts };
  });
}
