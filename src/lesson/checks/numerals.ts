// Text is never a number, however it looks. It counts as 0 in arithmetic, and equals no number.
import { computedBy } from '../../model/declared.ts';
import { factNamed } from '../../model/evaluate.ts';
import { isTable, own, type Table } from '../../model/json.ts';
import type { Problem } from '../../model/problem.ts';
import type { Expanded } from '../expand.ts';
import type { Path } from '../problem.ts';
import { actionOf } from '../steps.ts';
import type { Lesson, StepSource } from '../types.ts';
import type { Origins } from './origins.ts';
import type { Report } from './report.ts';

const isNumeral = (value: unknown): value is string =>
  typeof value === 'string' && /^-?\d{1,16}(?:\.\d{1,16})?$/.test(value);

export function warnOfNumerals(report: Report, origins: Origins, lesson: Lesson, source: Expanded): void {
  const turns = Object.values(source.members).flatMap((member) => member.turns ?? []);
  const steps = turns.flatMap((turn) => turn.do);
  let isNumber: ((value: unknown) => boolean) | undefined;

  function warn(holder: object, key: string | number, kind: 'counted' | 'compared', text: string): void {
    const path: Path = origins.pathUnder(holder, [key]);
    const written = origins.writtenAt(path);
    const remedy: Problem =
      lesson.format === 1 && typeof written === 'string' && written.includes('<')
        ? { code: 'remedy.keepType' }
        : { code: 'remedy.unquote' };
    report.warn(path, { code: `surprise.${kind}`, text, remedy });
  }
  function counted(holder: object): void {
    for (const [key, item] of Object.entries(holder)) if (isNumeral(item)) warn(holder, key, 'counted', item);
  }
  function compared(holder: object, ...keys: [string, string]): void {
    const sides = keys.map((key) => (holder as Table<unknown>)[key]);
    sides.forEach((side, index) => {
      if (isNumeral(side) && (isNumber ??= numberTest(source, steps))(sides[1 - index]))
        warn(holder, keys[index]!, 'compared', side);
    });
  }
  /** Takes a value or a condition. */
  function visit(expression: unknown): void {
    if (Array.isArray(expression)) expression.forEach(visit);
    if (!isTable(expression)) return;
    for (const [operator, operand] of Object.entries(expression as Table<object>)) {
      if (operator === 'sum' || operator === 'atLeast' || operator === 'atMost') counted(operand);
      if (operator === 'equal') compared(operand, '0', '1');
      visit(operator === 'record' ? Object.values(operand) : operand);
    }
  }

  visit([source.goal, Object.values(source.always ?? {}), turns.map(({ when }) => when)]);
  for (const step of steps) {
    if (step.add) counted(step.add);
    if (step.check) compared(step.check, 'value', 'expect');
    visit([step.if, computedBy(actionOf(step)).map(({ expression }) => expression)]);
  }
}

/** Returns a test of whether a value is a number: as it is spelt, or wherever its fact or file is spelt out. */
function numberTest(source: Expanded, steps: StepSource[]): (value: unknown) => boolean {
  const isSpelt = (value: unknown) => typeof value === 'number' || (isTable(value) && 'sum' in value);
  function numbersIn(tables: (Table<unknown> | undefined)[]): Table<boolean> {
    const verdicts = new Map<string, boolean>();
    for (const [name, value] of tables.flatMap((table = {}) => Object.entries(table)))
      verdicts.set(name, (verdicts.get(name) ?? true) && isSpelt(value));
    return Object.fromEntries(verdicts);
  }
  const facts = numbersIn([
    ...Object.values(source.members).map(({ knows }) => knows),
    ...Object.values(source.tasks).map(({ brief }) => brief),
    ...steps.map((step) => step.set ?? step.send?.facts ?? step.spawn?.facts ?? step.speak),
  ]);
  const files = numbersIn([source.files, ...steps.map(({ write, add }) => write ?? add)]);
  return (value) => {
    if (typeof value === 'string') return own(facts, factNamed(value) ?? '') === true;
    return isTable(value) && typeof value.file === 'string'
      ? own(files, value.file) === true
      : isSpelt(value);
  };
}
