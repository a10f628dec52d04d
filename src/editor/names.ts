// The names that a lesson declares, read from data that may be invalid.
import { isTable, type Table } from '../model/json.ts';

export const tableOf = (value: unknown): Table<unknown> => (isTable(value) ? value : {});

/** The lesson itself, each scenario's own model, and the variants of them all. */
function layersOf(lesson: unknown): Table<unknown>[] {
  const scenarios = Object.values(tableOf(tableOf(lesson).scenarios));
  const models = [lesson, ...scenarios.map((scenario) => tableOf(scenario).model)];
  return models.flatMap((model) => [model, tableOf(model).variants].flat()).map(tableOf);
}

/** The entries of a table such as `tasks`, over every layer. */
export function entriesIn(lesson: unknown, table: string): [string, Table<unknown>][] {
  return layersOf(lesson)
    .flatMap((layer) => Object.entries(tableOf(layer[table])))
    .map(([id, entry]) => [id, tableOf(entry)]);
}

export const idsIn = (lesson: unknown, table: string): string[] => entriesIn(lesson, table).map(([id]) => id);

export function groupsIn(lesson: unknown, table: 'members' | 'tasks'): string[] {
  return entriesIn(lesson, table)
    .map(([, { group }]) => group)
    .filter((group) => typeof group === 'string');
}

/** A lock is declared by being taken. */
export function locksIn(lesson: unknown): string[] {
  return entriesIn(lesson, 'members')
    .flatMap(([, { turns }]) => turns)
    .flatMap((turn) => tableOf(turn).do)
    .map((step) => tableOf(step).lock)
    .filter((lock) => typeof lock === 'string');
}
