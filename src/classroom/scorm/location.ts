// A place in the 255 characters that SCORM 1.2 allows: its link if that fits, and otherwise codes in place of names.
import { setUp } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { textOf } from '../../model/json.ts';
import { decodeLink, encodeLink, type Link } from '../../run/link.ts';
import { findMove, requireMove } from '../../run/moments.ts';
import { play, type Run } from '../../run/run.ts';
import { CODE_LENGTH, codeOf, splitCodes } from './code.ts';
import { orderOf, RELEASED_COURSE, RELEASED_LANGUAGES, releasedOrderOf } from './order.ts';

const MOST_CHARACTERS = 255;
const BY_NAME = '*';
/** Written by release 0.1.0. */
const BY_POSITION = '~';

type Setting = [param: string, option: string];
const codeOfSetting = (setting: Setting) => codeOf(setting.join('='));

/**
 * The brief form is `*LESSON,SCENARIO,CHALLENGE,LANGUAGE,MOVE,SETTINGS`. It leaves out the learner's own moves and fix,
 * and any settings that do not fit, and so goes to the start of a run that has them.
 */
export function packPlace(link: Link, run: Run): string {
  const whole = encodeLink(link);
  if (whole.length <= MOST_CHARACTERS) return whole;
  const names = [run.lesson.id, link.scenario, link.challenge].map((name) => name && codeOf(name));
  const head = (move: number) => `${BY_NAME}${[...names, link.lang, move].join()},`;
  const settings = Object.keys(link.set ?? {}).map((param) =>
    codeOfSetting([param, textOf(run.params[param]!)]),
  );
  const move = run.asTold ? findMove(run, link.at ?? 'start')! : 0;
  const room = Math.floor((MOST_CHARACTERS - head(move).length) / CODE_LENGTH);
  return head(settings.length > room ? 0 : move) + settings.slice(0, room).join('');
}

/** Nothing, if there is no such place in these lessons: the package may have been replaced. */
export function unpackPlace(lessons: Lesson[], location: string): Link | undefined {
  try {
    const link = linkIn(lessons, location);
    const lesson = lessons.find(({ id }) => id === link.lesson);
    if (lesson) requireMove(play(lesson, link), link.at ?? 'start');
    return lesson && link;
  } catch {
    return undefined;
  }
}

function linkIn(lessons: Lesson[], location: string): Link {
  const fields = location.slice(1).split(',');
  if (location.startsWith(BY_NAME)) return linkByName(lessons, fields);
  if (location.startsWith(BY_POSITION)) return linkByPosition(lessons, fields);
  return decodeLink(location);
}

function linkByName(
  lessons: Lesson[],
  [which, scenario, challenge, lang, at, settings = '']: string[],
): Link {
  const lesson = lessons.find(({ id }) => codeOf(id) === which);
  if (!lesson) return {};
  const { scenarios, challenges, params } = orderOf(lesson);
  // A code that matches nothing stays as it is, and then names no place.
  const nameOf = (code: string | undefined, names: string[]) =>
    code ? (names.find((name) => codeOf(name) === code) ?? code) : undefined;
  const codes = splitCodes(settings);
  const set = params
    .flatMap(({ id, options }) => options.map((option): Setting => [id, option]))
    .filter((setting) => codes.includes(codeOfSetting(setting)));
  return {
    lesson: lesson.id,
    scenario: nameOf(scenario, scenarios),
    challenge: nameOf(challenge, challenges),
    set: Object.fromEntries(set),
    at,
    lang: lang === '' ? undefined : lang,
  };
}

/** A package held either one lesson or the whole course. */
function linkByPosition(lessons: Lesson[], fields: string[]): Link {
  const [which = 0, language = 0, scenario = 0, challenge = -1, move = 0] = fields.map(Number);
  const lesson =
    lessons.length === 1 ? lessons[which] : lessons.find(({ id }) => id === RELEASED_COURSE[which]);
  if (!lesson) return {};
  const order = releasedOrderOf(lesson) ?? orderOf(lesson);
  const place = { lesson: lesson.id, at: String(move), lang: RELEASED_LANGUAGES[language] };
  if (challenge >= 0) return { ...place, challenge: order.challenges[challenge] };

  const choice = { scenario: order.scenarios[scenario] };
  const { params } = setUp(lesson, choice);
  const positions = fields.at(-1)!.match(/../g) ?? [];
  const changed = order.params
    .map(({ id, options }, index): Setting => [id, options[Number(positions[index])]!])
    .filter(([param, option]) => option !== textOf(params[param]!));
  return { ...place, ...choice, set: Object.fromEntries(changed) };
}
