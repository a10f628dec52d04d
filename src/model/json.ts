export type Scalar = string | number | boolean | null;
export type Json = Scalar | Json[] | { [key: string]: Json };
export type Table<T> = Record<string, T>;

export function isTable(value: unknown): value is Table<Json> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks up a name that a user chose, so that `constructor` finds nothing instead of a function. */
export function own<T>(table: Table<T> | undefined, name: string): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function mapTable<A, B>(table: Table<A>, convert: (value: A, key: string) => B): Table<B> {
  // The copy already has every key as its own, so even `__proto__` is assigned like any other.
  const mapped: Table<A | B> = { ...table };
  for (const key of Object.keys(table)) mapped[key] = convert(table[key]!, key);
  return mapped as Table<B>;
}

/** JSON text with sorted keys: equal values, and only those, have the same text. */
export function canonical(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isTable(value)) return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`).join()}}`;
}

/** Values share most of their parts, and what they share is not read. */
export function equal(a: Json, b: Json): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => equal(item, b[index]!));
  if (!isTable(a) || !isTable(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && equal(a[key]!, b[key]!))
  );
}

/** Text stays as it is; anything else becomes its JSON text. */
export function textOf(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
