// A `$` takes a fact only at the start of a value or of some names. Anywhere else it is a plain character.
import { plainNamesIn, suppliedBy } from '../../model/declared.ts';
import { factNamed } from '../../model/evaluate.ts';
import { isTable, type Table } from '../../model/json.ts';
import type { Step } from '../../model/spec.ts';
import type { Path } from '../problem.ts';
import { shortened } from '../suggest.ts';
import type { Lesson } from '../types.ts';
import type { Report } from './report.ts';

/** Warns of the names in a step that look computed and are not. */
export function warnOfPlainDollars(
  report: Report,
  step: Step,
  format: Lesson['format'],
  within: (path: Path) => () => Path,
): void {
  for (const { kind, name, path, computable } of format === 1 ? plainNamesIn(step) : []) {
    if (kind === 'file' && factNamed(name) !== undefined)
      report.warn(
        within(path)(),
        { code: 'surprise.plainFile', name: shortened(name) },
        computable === 'key',
      );
  }
  for (const { kind, name } of suppliedBy(step)) {
    if (kind === 'fact' && factNamed(name) !== undefined)
      report.warn(within([])(), { code: 'surprise.plainFact', name: shortened(name) });
  }
}

const INNER_FACT = /(?<=[^$])\$(\p{L}[\p{L}\d_]*)/gu;

/** Warns of text such as `notes-$topic` in the members' scripts, where `topic` is one of the lesson's facts. */
export function warnOfInnerDollars(report: Report, lesson: Lesson, facts: Set<string>): void {
  function inspect(text: string, path: Path, atKey = false): void {
    const fact = [...text.matchAll(INNER_FACT)].find(([, name]) => facts.has(name!))?.[1];
    if (fact !== undefined) report.warn(path, { code: 'surprise.innerFact', fact: shortened(fact) }, atKey);
  }
  function visit(node: unknown, path: Path): void {
    if (typeof node === 'string' && path.includes('turns')) inspect(node, path);
    if (typeof node !== 'object' || node === null) return;
    for (const [key, item] of Object.entries(node as Table<unknown>)) {
      if (isTable(node) && path.includes('turns')) inspect(key, [...path, key], true);
      visit(item, [...path, key]);
    }
  }
  for (const key of ['members', 'variants', 'scenarios'] as const) visit(lesson[key], [key]);
}
