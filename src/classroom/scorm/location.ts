// A place in the 255 characters that SCORM 1.2 allows: its link if that fits, and otherwise positions in place of names.
import { setUp } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { LANGUAGES } from '../../locale/language.ts';
import { decodeLink, encodeLink, type Link } from '../../run/link.ts';
import { findMove, requireMove } from '../../run/moments.ts';
import { play, type Run } from '../../run/run.ts';

const MOST_CHARACTERS = 255;
const BRIEF = '~';

const namesIn = (table: object = {}) => Object.keys(table);

/** The brief form leaves out the learner's own moves and fix, and so goes to the start of a run that has them. */
export function packPlace(lessons: Lesson[], link: Link, run: Run): string {
  const whole = encodeLink(link);
  if (whole.length <= MOST_CHARACTERS) return whole;
  const { lesson } = run;
  const positions = [
    lessons.indexOf(lesson),
    LANGUAGES.findIndex((language) => language === link.lang),
    namesIn(lesson.scenarios).indexOf(link.scenario ?? ''),
    namesIn(lesson.challenges).indexOf(link.challenge ?? ''),
    run.asTold ? findMove(run, link.at ?? 'start')! : 0,
  ];
  // A lesson has at most 100 params of 100 options, so two digits each always fit.
  const options = Object.entries(lesson.params ?? {}).map(([param, list]) =>
    String(list.indexOf(run.params[param]!)).padStart(2, '0'),
  );
  return BRIEF + [...positions, options.join('')].join();
}

/** Nothing, if there is no such place in these lessons: the package may have been replaced. */
export function unpackPlace(lessons: Lesson[], location: string): Link | undefined {
  try {
    const link = location.startsWith(BRIEF)
      ? expand(lessons, location.slice(BRIEF.length).split(','))
      : decodeLink(location);
    const lesson = lessons.find(({ id }) => id === link.lesson);
    if (lesson) requireMove(play(lesson, link), link.at ?? 'start');
    return lesson && link;
  } catch {
    return undefined;
  }
}

function expand(lessons: Lesson[], fields: string[]): Link {
  const [which = 0, language = 0, scenario = 0, challenge = -1, move = 0] = fields.map(Number);
  const lesson = lessons[which]!;
  const options = fields.at(-1)!.match(/../g) ?? [];
  const base = {
    scenario: namesIn(lesson.scenarios)[scenario],
    challenge: namesIn(lesson.challenges)[challenge],
  };
  const { params } = setUp(lesson, base);
  const changed = Object.entries(lesson.params ?? {})
    .map(([param, list], index) => [param, list[Number(options[index])]!] as const)
    .filter(([param, option]) => option !== params[param]);
  const input = base.challenge
    ? { challenge: base.challenge }
    : { ...base, set: Object.fromEntries(changed) };
  return { lesson: lesson.id, ...input, at: String(move), lang: LANGUAGES[language] };
}
