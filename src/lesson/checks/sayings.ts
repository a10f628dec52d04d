// A missing sentence shows its key, and a sentence or a headline that nothing says is never shown.
import { own } from '../../model/json.ts';
import type { Problem } from '../../model/problem.ts';
import { parseProbe } from '../probes.ts';
import type { Path } from '../problem.ts';
import { nearMissOr, shortened } from '../suggest.ts';
import type { Lesson, Say } from '../types.ts';
import type { Report } from './report.ts';

/** One word in lower case, which is more likely a key than a whole sentence. */
const KEY_LIKE = /^[a-z][\w-]*$/;

interface Sayings {
  /** Every key or sentence that the lesson says, with its place. */
  said: Map<string, Path>;
  /** The beats' ids, which are keys too, and the sayings that are shown under a headline. */
  headed: Set<string>;
}

export function warnOfSayings(report: Report, lesson: Lesson): void {
  const { said, headed } = sayingsOf(lesson);
  const used = new Set([...said.keys(), ...headed]);
  const texts = Object.entries(lesson.text ?? {});
  const keys = new Set(texts.flatMap(([, { say = {} }]) => Object.keys(say)));
  const wanted = [...said].filter(([key]) => keys.has(key) || KEY_LIKE.test(key));

  for (const [language, { say, headlines = {} }] of texts) {
    for (const key of Object.keys(headlines).filter((key) => !headed.has(key))) {
      const unused = (): Problem => ({
        code: 'text.unusedHeadline',
        key: shortened(key),
        remedy: nearMissOr(key, [...headed], { code: 'remedy.useHeadline' }),
      });
      report.warn(['text', language, 'headlines', key], unused, true);
    }
    if (!say) continue;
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

function sayingsOf(lesson: Lesson): Sayings {
  const said = new Map<string, Path>();
  const headed = new Set<string>();
  function add(say: Say | undefined, ...path: Path): string[] {
    if (typeof say !== 'string')
      return say?.flatMap((option, index) => add(option.say, ...path, index, 'say')) ?? [];
    said.set(say, path);
    return [say];
  }
  function addHeaded(say: Say | undefined, ...path: Path): void {
    for (const key of add(say, ...path)) headed.add(key);
  }

  const scenarios = Object.entries(lesson.scenarios ?? {}).map(
    ([id, own]) => [own, ['scenarios', id]] as const,
  );
  for (const [holder, root] of [[lesson, []] as const, ...scenarios]) {
    addHeaded(holder?.closing, ...root, 'closing');
    add(holder?.advice, ...root, 'advice');
    holder?.story?.forEach(({ id, say, ask, choice }, index) => {
      const path = [...root, 'story', index];
      headed.add(id);
      addHeaded(say, ...path, 'say');
      addHeaded(ask?.say, ...path, 'ask', 'say');
      add(ask?.why, ...path, 'ask', 'why');
      ask?.options.forEach((option, position) => {
        if (typeof option === 'object') add(option?.say, ...path, 'ask', 'options', position, 'say');
      });
      addHeaded(choice?.say, ...path, 'choice', 'say');
      choice?.options.forEach((way, position) =>
        addHeaded(way.say, ...path, 'choice', 'options', position, 'say'),
      );
    });
  }
  for (const key of ['waiting', 'missing'] as const) add(lesson.preview?.[key], 'preview', key);
  for (const [id, challenge] of Object.entries(lesson.challenges ?? {}))
    if ('point' in challenge) add(challenge.why, 'challenges', id, 'why');
  lesson.tables?.forEach(({ say }, index) => add(say, 'tables', index, 'say'));
  return { said, headed };
}
