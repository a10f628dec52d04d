// A label for something that the lesson lacks is never shown, and a missing sentence shows its key.
import { LANGUAGES } from '../../locale/language.ts';
import { own, textOf } from '../../model/json.ts';
import type { NameKind, Problem } from '../../model/problem.ts';
import { STATUSES } from '../../model/spec.ts';
import { parseProbe } from '../probes.ts';
import type { Path } from '../problem.ts';
import { nearMissOr, noSuch, shortened } from '../suggest.ts';
import type { Lesson, Say } from '../types.ts';
import type { Report } from './report.ts';
import type { Supplied, Vocabulary } from './vocabulary.ts';

/** One word in lower case, which is more likely a key than a whole sentence. */
const KEY_LIKE = /^[a-z][\w-]*$/;

/** The interface's language that a tag is, or that it starts like, as `english` does. Any other tag means itself. */
function languageMeantBy(tag: string): string {
  const startsLike = (language: string) =>
    language.split('-').some((part) => tag.toLowerCase().startsWith(part.toLowerCase()));
  return LANGUAGES.find((language) => language === tag) ?? LANGUAGES.find(startsLike) ?? tag;
}

export function warnOfLabels(report: Report, lesson: Lesson, vocabulary: Vocabulary): void {
  const { text = {}, params = {}, scenarios = {} } = lesson;
  const mentioned = (kind: Supplied) => new Set([...vocabulary[kind], ...vocabulary.used[kind].keys()]);
  const tables = [
    ['scenarios', 'scenario', new Set(Object.keys(scenarios))],
    ['params', 'param', vocabulary.param],
    ['options', 'param', vocabulary.param],
    ['members', 'member', new Set([...vocabulary.member, ...vocabulary.address])],
    ['tasks', 'task', vocabulary.task],
    ['facts', 'fact', mentioned('fact')],
    ['files', 'file', mentioned('file')],
    ['checks', 'check', mentioned('check')],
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
    for (const [table, kind, known] of tables) labels(kind, words[table], known, [...root, table]);
    for (const [param, options] of Object.entries(words.options ?? {})) {
      const known = own(params, param)?.map(textOf);
      if (known) labels('option', options, new Set(known), [...root, 'options', param]);
    }
  }
  warnOfSayings(report, lesson);
}

function warnOfSayings(report: Report, lesson: Lesson): void {
  const { said, beats } = sayingsOf(lesson);
  const used = new Set([...said.keys(), ...beats]);
  const tables = Object.entries(lesson.text ?? {}).flatMap(([language, { say }]) =>
    say ? { language, say } : [],
  );
  const keys = new Set(tables.flatMap(({ say }) => Object.keys(say)));
  const wanted = [...said].filter(([key]) => keys.has(key) || KEY_LIKE.test(key));

  for (const { language, say } of tables) {
    for (const [key, path] of wanted.filter(([key]) => own(say, key) === undefined)) {
      report.warn(path, () => ({
        code: 'text.missingSaying',
        language,
        key: shortened(key),
        remedy: nearMissOr(key, Object.keys(say), { code: 'remedy.addSaying' }),
      }));
    }
    // A probe is a key too: it heads a column of a table.
    for (const key of Object.keys(say).filter((key) => !used.has(key) && !parseProbe(key))) {
      const unused = (): Problem => ({
        code: 'text.unusedSaying',
        key: shortened(key),
        remedy: nearMissOr(key, [...used], { code: 'remedy.useSaying' }),
      });
      report.warn(['text', language, 'say', key], unused, true);
    }
  }
}

/** Every key or sentence that the lesson says, with its place, and the beats, whose ids are keys too. */
function sayingsOf(lesson: Lesson): { said: Map<string, Path>; beats: string[] } {
  const said = new Map<string, Path>();
  const beats: string[] = [];
  function add(say: Say | undefined, ...path: Path): void {
    if (typeof say === 'string') said.set(say, path);
    else say?.forEach((option, index) => add(option.say, ...path, index, 'say'));
  }

  const scenarios = Object.entries(lesson.scenarios ?? {}).map(
    ([id, own]) => [own, ['scenarios', id]] as const,
  );
  for (const [holder, root] of [[lesson, []] as const, ...scenarios]) {
    add(holder?.closing, ...root, 'closing');
    holder?.story?.forEach(({ id, say, ask }, index) => {
      const path = [...root, 'story', index];
      beats.push(id);
      add(say, ...path, 'say');
      add(ask?.say, ...path, 'ask', 'say');
      ask?.options.forEach((option, position) => {
        if (typeof option === 'object') add(option?.say, ...path, 'ask', 'options', position, 'say');
      });
    });
  }
  for (const key of ['waiting', 'missing'] as const) add(lesson.preview?.[key], 'preview', key);
  lesson.tables?.forEach(({ say }, index) => add(say, 'tables', index, 'say'));
  return { said, beats };
}
