// The names that a lesson has in some scenario, under some params.
import { namesIn, suppliedBy } from '../../model/declared.ts';
import type { EventType } from '../../model/events.ts';
import { own } from '../../model/json.ts';
import { isComputed } from '../../model/names.ts';
import type { Problem } from '../../model/problem.ts';
import type { Expanded } from '../expand.ts';
import type { Path } from '../problem.ts';
import { toStep } from '../steps.ts';
import { nearMissOr, shortened } from '../suggest.ts';
import type { Lesson } from '../types.ts';
import { valueAt } from './origins.ts';
import type { Report } from './report.ts';

// As keys, so that the compiler notices when an event is missing.
const EVENTS: Record<EventType, 0> = {
  boundary: 0,
  delivered: 0,
  ignored: 0,
  'turn-ended': 0,
  refused: 0,
  created: 0,
  claimed: 0,
  completed: 0,
  unblocked: 0,
  sent: 0,
  read: 0,
  wrote: 0,
  noted: 0,
  forgot: 0,
  checked: 0,
  worked: 0,
  chose: 0,
  remembered: 0,
  restarted: 0,
  spoke: 0,
  adjourned: 0,
  proposed: 0,
  approved: 0,
  rejected: 0,
  preapproved: 0,
  reported: 0,
  inspected: 0,
  judged: 0,
  escalated: 0,
  ruled: 0,
  dropped: 0,
  duplicated: 0,
  misaddressed: 0,
  echoed: 0,
  wiped: 0,
  stopped: 0,
  'timed-out': 0,
  released: 0,
  broadcast: 0,
  swapped: 0,
  added: 0,
  locked: 0,
  unlocked: 0,
  spawned: 0,
  exited: 0,
  broke: 0,
};

/** The kinds of name that need no declaring: they exist once something supplies them. */
const SUPPLIED = { fact: 'facts', file: 'files', check: 'checks', lock: 'locks' } as const;
type Supplied = keyof typeof SUPPLIED;

export class Vocabulary {
  readonly event = new Set(Object.keys(EVENTS));
  readonly param: Set<string>;
  readonly member = new Set<string>();
  /** Where misaddressed mail goes, which need not be a member. */
  readonly address = new Set<string>();
  readonly task = new Set<string>();
  readonly moment = new Set<string>();
  readonly fact = new Set<string>();
  readonly file = new Set<string>();
  readonly check = new Set<string>();
  readonly lock = new Set<string>();
  readonly group = new Set<string>();
  readonly rule = new Set<string>();
  /** What a goal or a rule looks at, as `kind:name`. */
  readonly judged = new Set<string>();
  /** The kinds of which a step supplies one under a computed name, so that any name may exist. */
  readonly open = new Set<string>();
  /** The first use of each name that was not yet supplied at the time. */
  readonly used: Record<Supplied, Map<string, { path: Path; atKey: boolean }>> = {
    fact: new Map(),
    file: new Map(),
    check: new Map(),
    lock: new Map(),
  };

  constructor(lesson: Lesson) {
    this.param = new Set(Object.keys(lesson.params ?? {}));
  }

  use(kind: Supplied, name: string, place: () => Path, atKey = false): void {
    if (!this[kind].has(name) && !this.used[kind].has(name))
      this.used[kind].set(name, { path: place(), atKey });
  }

  /** The names that something supplies or uses. */
  mentioned(kind: Supplied): Set<string> {
    return new Set([...this[kind], ...this.used[kind].keys()]);
  }
}

/** Adds the names that one structure declares or supplies. */
export function gatherNames(vocabulary: Vocabulary, source: Expanded): void {
  function add(kind: Supplied | 'member' | 'task' | 'rule', table: object = {}): void {
    for (const name of Object.keys(table)) vocabulary[kind].add(name);
  }
  add('member', source.members);
  add('task', source.tasks);
  add('file', source.files);
  add('rule', source.always);
  for (const group of [...source.groups.task.keys(), ...source.groups.member.keys()])
    vocabulary.group.add(group);
  for (const { brief } of Object.values(source.tasks)) add('fact', brief);
  for (const fault of source.faults ?? [])
    if ('misaddress' in fault) vocabulary.address.add(fault.misaddress);
  for (const { knows, turns = [] } of Object.values(source.members)) {
    add('fact', knows);
    for (const turn of turns) {
      if (turn.id) vocabulary.moment.add(turn.id);
      for (const step of turn.do.map(toStep)) {
        if (step.id) vocabulary.moment.add(step.id);
        // A step puts a task on the board, but does not declare it.
        for (const { kind, name } of suppliedBy(step)) if (kind !== 'task') vocabulary[kind].add(name);
        for (const { kind, name, supplied, computable } of namesIn(step))
          if (supplied && computable && isComputed(step, name)) vocabulary.open.add(kind);
      }
    }
  }
}

/** A name that nothing supplies is often the very lesson. Giving it a label says so. */
export function warnOfUnsupplied(report: Report, lesson: Lesson, vocabulary: Vocabulary): void {
  const { text = {} } = lesson;
  for (const [kind, table] of Object.entries(SUPPLIED) as [Supplied, (typeof SUPPLIED)[Supplied]][]) {
    if (vocabulary.open.has(kind)) continue;
    for (const [name, { path, atKey }] of vocabulary.used[kind]) {
      if (vocabulary[kind].has(name) || Object.values(text).some((words) => own(words[table], name)))
        continue;
      const supply: Problem = { code: 'remedy.supply', table };
      const hasDollar = [valueAt(lesson, path), path.at(-1)].includes(`$${name}`);
      const otherwise: Problem = hasDollar
        ? { code: 'remedy.doubleDollar', name: shortened(name), supply }
        : supply;
      const remedy = () => nearMissOr(name, [...vocabulary[kind]], otherwise);
      report.warn(
        path,
        () => ({ code: `unsupplied.${kind}`, name: shortened(name), remedy: remedy() }),
        atKey,
      );
    }
  }
}
