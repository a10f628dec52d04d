// A label for something that the lesson lacks is never shown.
import { LANGUAGES } from '../../locale/language.ts';
import { own, textOf } from '../../model/json.ts';
import type { NameKind } from '../../model/problem.ts';
import { STATUSES } from '../../model/spec.ts';
import type { Path } from '../problem.ts';
import { noSuch } from '../suggest.ts';
import type { Lesson } from '../types.ts';
import type { Report } from './report.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The interface's language that a tag is, or that it starts like, as `english` does. Any other tag means itself. */
function languageMeantBy(tag: string): string {
  const startsLike = (language: string) =>
    language.split('-').some((part) => tag.toLowerCase().startsWith(part.toLowerCase()));
  return LANGUAGES.find((language) => language === tag) ?? LANGUAGES.find(startsLike) ?? tag;
}

export function warnOfLabels(report: Report, lesson: Lesson, vocabulary: Vocabulary): void {
  const { text = {}, params = {}, scenarios = {} } = lesson;
  const tables = [
    ['scenarios', 'scenario', new Set(Object.keys(scenarios))],
    ['params', 'param', vocabulary.param],
    ['options', 'param', vocabulary.param],
    ['members', 'member', new Set([...vocabulary.member, ...vocabulary.address])],
    ['tasks', 'task', vocabulary.task],
    ['facts', 'fact', vocabulary.mentioned('fact')],
    ['files', 'file', vocabulary.mentioned('file')],
    ['contents', 'file', vocabulary.mentioned('file')],
    ['checks', 'check', vocabulary.mentioned('check')],
    ['locks', 'lock', vocabulary.mentioned('lock')],
    ['groups', 'group', vocabulary.group],
    ['rules', 'rule', vocabulary.rule],
    ['statuses', 'status', new Set<string>(STATUSES)],
  ] as const;

  function labels(kind: NameKind, table: object = {}, known: Set<string>, path: Path): void {
    for (const name of Object.keys(table).filter((name) => !known.has(name)))
      report.warn(
        [...path, name],
        () => ({ code: 'text.neverShown', cause: noSuch(kind, name, [...known]) }),
        true,
      );
  }

  for (const [language, words] of Object.entries(text)) {
    const root = ['text', language];
    const meant = languageMeantBy(language);
    if (meant !== language) report.warn(root, noSuch('language', language, [meant]), true);
    for (const [table, kind, known] of tables)
      if (!vocabulary.open.has(kind)) labels(kind, words[table], known, [...root, table]);
    for (const [param, options] of Object.entries(words.options ?? {})) {
      const known = own(params, param)?.map(textOf);
      if (known) labels('option', options, new Set(known), [...root, 'options', param]);
    }
  }
}
