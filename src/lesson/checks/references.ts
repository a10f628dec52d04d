// Every name that an expanded model uses must be declared, and its tasks must not wait in a circle.
import { computedBy, namesIn, plainNamesIn } from '../../model/declared.ts';
import { own, textOf, type Table } from '../../model/json.ts';
import { mentions, type Mention } from '../../model/mentions.ts';
import { isComputed } from '../../model/names.ts';
import { oversized } from '../../model/rules/guards.ts';
import type { Condition, Model, Value } from '../../model/spec.ts';
import type { Expanded } from '../expand.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import { isReserved } from '../schema/parts.ts';
import { toStep } from '../steps.ts';
import { noSuch, shortened } from '../suggest.ts';
import type { Lesson, StepSource } from '../types.ts';
import { findCycle } from './cycle.ts';
import { warnOfPlainDollars } from './dollars.ts';
import type { Origins } from './origins.ts';
import type { Report } from './report.ts';
import type { Vocabulary } from './vocabulary.ts';

interface Context {
  report: Report;
  origins: Origins;
  vocabulary: Vocabulary;
  format: Lesson['format'];
}

type Expression = Value | Condition | undefined;

export function checkReferences(
  { report, origins, vocabulary, format }: Context,
  source: Expanded,
  model: Model,
): void {
  const known = {
    task: new Set(Object.keys(model.tasks)),
    member: new Set(Object.keys(model.members)),
    param: vocabulary.param,
    group: new Set(source.groups.task.keys()),
  };
  const orGroups = {
    task: new Set([...known.task, ...known.group]),
    member: new Set([...known.member, ...source.groups.member.keys()]),
  };
  const declaredTasks = new Set([...orGroups.task, ...source.absent]);
  /** Places are worked out only for what is wrong. */
  const at =
    (holder: object, ...rest: Path) =>
    () =>
      origins.pathUnder(holder, rest);

  function names(kind: keyof typeof known, list: string[] = [], among = known[kind]): void {
    list.forEach((name, index) => report.expect(kind, name, among, at(list, index)));
  }
  function distinct(list: string[] = []): void {
    const seen = new Set<string>();
    const twice = list.findIndex((name) => seen.size === seen.add(name).size);
    if (twice >= 0)
      report.add(at(list, twice)(), { code: 'model.listedTwice', name: shortened(list[twice]!) });
  }

  /** Tasks, members, groups and params must be declared. Any other name need only be supplied somewhere. */
  function mention({ kind, name, orGroup }: Mention, place: () => Path): void {
    if (kind === 'param' || kind === 'group') report.expect(kind, name, known[kind], place);
    else if (kind !== 'task' && kind !== 'member') vocabulary.use(kind, name, place);
    else if (!orGroup && source.groups[kind].has(name))
      report.add(place(), { code: 'model.groupHere', name: shortened(name) });
    else if (format === 1 && name.startsWith('$') && !known[kind].has(name))
      report.add(place(), () => ({ code: 'model.notComputed', cause: noSuch(kind, name, [...known[kind]]) }));
    else report.expect(kind, name, orGroup ? orGroups[kind] : known[kind], place);
  }

  /** Checks expressions that are computed together. `place` stands in for one that is only `$fact`. */
  function expressions(roots: Expression[], place: () => Path): void {
    let reads = 0;
    for (const root of roots) {
      for (const found of mentions(root)) {
        const { kind, path } = found;
        const here = typeof root === 'object' ? at(root!, ...path) : place;
        mention(found, here);
        if ((kind === 'fact' || kind === 'file' || kind === 'param') && ++reads === LIMITS.reads + 1)
          report.add(here(), overLimit('reads'));
      }
    }
  }
  function condition(root: Condition | undefined): void {
    if (root) expressions([root], at(root));
  }
  /** Values that are there from the start pass through no step that could refuse them. */
  function startValues(table: Table<Value> = {}): void {
    for (const [name, value] of Object.entries(table)) {
      const place = typeof value === 'object' && value ? at(value) : at(table, name);
      expressions([value], place);
      if (oversized(value)) report.add(place(), { code: 'value.tooLarge', name: shortened(name) });
    }
  }

  function checkChoice(written: StepSource, param: string): void {
    const awkward = own(model.options, param)
      ?.map(textOf)
      .find((option) => /,|\s$/.test(option));
    if (awkward === undefined) return;
    report.add(at(written, 'choose')(), { code: 'option.unnameable', option: shortened(awkward) });
  }

  function checkStep(written: StepSource): void {
    const step = toStep(written);
    const within = (path: Path) => at(written, step.kind, ...path);
    for (const found of plainNamesIn(step)) {
      const { kind, name, path, supplied } = found;
      // `create` passes over a task that the params leave out.
      if (step.kind === 'create') report.expect('task', name, declaredTasks, within(path));
      else if (kind === 'task' || !supplied) mention(found, within(path));
      else if (kind === 'fact' && isReserved(name)) report.add(within(path)(), { code: 'reserved', name });
    }
    for (const { name, path, computable } of namesIn(step))
      if (computable && isComputed(step, name)) expressions([step.computed![name]], within(path));
    warnOfPlainDollars(report, step, format, within);
    if (step.kind === 'choose') checkChoice(written, step.args);

    const computed = computedBy(step);
    for (const { expression, path, becomes } of computed)
      if (becomes && typeof expression === 'string') expressions([expression], within(path));
    condition(step.if);
    expressions(
      [...computed.map(({ expression }) => expression), ...Object.values(step.computed ?? {})],
      within([]),
    );
  }

  for (const { after, brief, approval, verify } of Object.values(source.tasks)) {
    names('task', after, declaredTasks);
    if (brief) expressions(Object.values(brief), at(brief));
    names('member', verify?.by);
    names('member', verify?.escalate);
    distinct(verify?.escalate);
    for (const role of ['by', 'agent'] as const) {
      if (approval?.[role]) report.expect('member', approval[role], known.member, at(approval, role));
    }
  }

  const [steps, sends] = [new Set<string>(), new Set<string>()];
  for (const { knows, turns = [], may } of Object.values(source.members)) {
    startValues(knows);
    names('member', may?.message, orGroups.member);
    for (const turn of turns) {
      condition(turn.when);
      turn.do.forEach(checkStep);
      for (const { send, id } of turn.do) {
        if (id) steps.add(id);
        if (id && send) sends.add(id);
      }
    }
  }

  const struck = new Set<string>();
  for (const fault of source.faults ?? []) {
    if ('stop' in fault) report.expect('step', fault.on, steps, at(fault, 'on'));
    else report.expect('sendStep', fault.on, sends, at(fault, 'on'));
    if (struck.has(fault.on)) {
      report.add(at(fault, 'on')(), { code: 'model.secondFault', step: fault.on });
    }
    struck.add(fault.on);
  }
  names('member', source.floor);
  distinct(source.floor);
  startValues(source.files);
  startValues(source.truth);
  for (const fact of Object.keys(source.truth ?? {}))
    vocabulary.use('fact', fact, at(source.truth!, fact), true);
  condition(source.goal);
  for (const { kind, name } of mentions([source.goal ?? [], Object.values(source.always ?? {})].flat()))
    vocabulary.judged.add(`${kind}:${name}`);
  expressions(Object.values(source.always ?? {}), () => ['always']);
  for (const [name, holder] of [...source.groups.task, ...source.groups.member]) {
    if (known.task.has(name) || known.member.has(name))
      report.add(at(holder, 'group')(), { code: 'model.groupClash', name: shortened(name) });
  }

  const cycle = findCycle(model);
  if (cycle) {
    // Batches alone make no cycle, so one of its tasks has an `after`.
    const after = cycle.map((task) => source.tasks[task]!.after).find(Boolean)!;
    report.add(at(after)(), { code: 'model.cycle', cycle: cycle.join(' → ') });
  }
}
