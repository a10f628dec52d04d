import { awaits, isDone, isReady } from './board.ts';
import { meantBy } from './groups.ts';
import { canonical, equal, isTable, mapTable, own, type Json, type Table } from './json.ts';
import type { Condition, Value } from './spec.ts';
import type { View } from './view.ts';

/** The fact that `$name` refers to; undefined for plain text. */
export function factNamed(text: string): string | undefined {
  return text.length > 1 && text[0] === '$' && text[1] !== '$' ? text.slice(1) : undefined;
}

/** The text that a string which names no fact stands for: `$$` starts it with a `$`. */
export function plainText(text: string): string {
  return text.startsWith('$$') ? text.slice(1) : text;
}

export function compute(value: Value, view: View): Json {
  if (typeof value === 'string') {
    const fact = factNamed(value);
    if (fact !== undefined) return own(view.context, fact)?.value ?? null;
    return plainText(value);
  }
  if (value === null || typeof value !== 'object') return value;

  const each = (items: Value[]) => items.map((item) => compute(item, view));
  if (Array.isArray(value)) return each(value);
  if ('param' in value) return own(view.params, value.param) ?? null;
  if ('file' in value) return own(view.files, value.file)?.value ?? null;
  if ('owner' in value) return own(view.board.tasks, nameIn(value.owner, view))?.owner ?? null;
  if ('merge' in value) return Object.fromEntries(each(value.merge).filter(isTable).flatMap(Object.entries));
  if ('sum' in value) return total(each(value.sum));
  if ('get' in value) {
    const [object, key = null] = each(value.get);
    return isTable(object) ? (own(object, asName(key)) ?? null) : null;
  }
  return Object.fromEntries(
    Object.entries(value.record).map(([key, item]) => [nameIn(key, view), compute(item, view)]),
  );
}

/** Equal values must give the same name, whatever the order of their own keys. */
export function asName(value: Json): string {
  return typeof value === 'string' ? value : canonical(value);
}

export function nameIn(value: Value, view: View): string {
  return asName(compute(value, view));
}

export function asNumber(value: Json): number {
  return typeof value === 'number' ? value : 0;
}

export function total(items: Json[]): number | null {
  const sum = items.reduce<number>((sum, item) => sum + asNumber(item), 0);
  return Number.isFinite(sum) ? sum : null;
}

export function computeAll(values: Table<Value> | undefined, view: View): Table<Json> {
  return mapTable(values ?? {}, (value) => compute(value, view));
}

/** The tasks or the members that a test is about. */
export function subjectsIn(kind: 'task' | 'member', name: string, view: View): string[] {
  return meantBy(view.groups, kind, nameIn(name, view));
}

function compared([a, b]: [Value, Value], view: View): number {
  return asNumber(compute(a, view)) - asNumber(compute(b, view));
}

/** An absent condition holds. */
export function holds(condition: Condition | undefined, view: View): boolean {
  if (!condition) return true;
  if ('ready' in condition)
    return subjectsIn('task', condition.ready, view).some((task) => isReady(view, task, view.self));
  if ('knows' in condition) return own(view.context, condition.knows) !== undefined;
  if ('not' in condition) return !holds(condition.not, view);
  if ('all' in condition) return condition.all.every((part) => holds(part, view));
  if ('any' in condition) return condition.any.some((part) => holds(part, view));
  if ('received' in condition) return view.received?.includes(condition.received) ?? false;
  if ('done' in condition) {
    const tasks = subjectsIn('task', condition.done, view);
    return tasks.length > 0 && tasks.every((task) => isDone(view, task));
  }
  if ('status' in condition)
    return own(view.board.tasks, nameIn(condition.status[0], view))?.status === condition.status[1];
  if ('awaits' in condition)
    return view.self !== undefined && awaits(view, nameIn(condition.awaits, view), view.self);
  if ('alive' in condition) return subjectsIn('member', condition.alive, view).some(view.isAlive);
  if ('atLeast' in condition) return compared(condition.atLeast, view) >= 0;
  if ('atMost' in condition) return compared(condition.atMost, view) <= 0;
  if ('floor' in condition) return view.board.speaker === condition.floor;
  if ('passed' in condition) return own(view.checks, condition.passed)?.passed ?? false;
  return equal(compute(condition.equal[0], view), compute(condition.equal[1], view));
}
