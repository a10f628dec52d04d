import { existsSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lessons } from 'virtual:lessons/whole';
import { svgMarkup, wordsFor } from '../../export/image/markup.ts';
import { pictureOf } from '../../export/image/picture.ts';
import type { Lesson } from '../../lesson/types.ts';
import { InputError } from '../../narrate/public-errors.ts';
import { offlineFile, TEMPLATE_PATH, type Edition } from '../../course/offline-file.ts';
import { lastMove, play } from '../../run/run.ts';
import { LANGUAGES } from '../../locale/language.ts';
import { findLesson } from '../find-lesson.ts';
import {
  CHOICE_FLAGS,
  choiceFrom,
  inputFrom,
  languageFrom,
  refuseChoice,
  type Command,
  type Flags,
} from '../options.ts';
import { print, printJson } from '../output.ts';
import { filesOf } from '../read-lesson.ts';
import { scormPackage } from '../scorm-package.ts';
import { writeWhole } from '../write-file.ts';

const FORMATS = ['html', 'scorm', 'svg'] as const;

interface Exported {
  content: string | Uint8Array;
  lessons: Lesson[];
}

export const exportCommand: Command = {
  usage: `export [LESSON] (--html FILE | --scorm FILE.zip | --svg FILE [--schedule lead,backend,…]) [--lang ${LANGUAGES.join('|')}]`,
  summary:
    'Write a lesson, or the whole course, as one file that works with no network or as a SCORM 1.2 package; or draw the timeline of a run.',
  flags: [...CHOICE_FLAGS, ...FORMATS, 'schedule', 'lang'],
  execute([name, ...others], flags) {
    if (others.length > 0) throw new InputError('name one lesson, or none for the whole course');
    const [format, another] = FORMATS.filter((flag) => flag in flags);
    if (another) throw new InputError(`give --${format!} or --${another}, one at a time`);
    const file = format && flags[format];
    if (!file)
      throw new InputError('name the file to write; add --html FILE, --scorm FILE.zip or --svg FILE');
    const { content, lessons } = format === 'svg' ? timeline(name, flags) : site(name, flags);
    if (name !== undefined) protectLesson(name, file);

    writeWhole(file, content);
    const bytes = Buffer.byteLength(content);
    if (flags.json) printJson({ file, bytes, lessons: lessons.map(({ id }) => id) });
    else print(`Wrote ${file} (${Math.round(bytes / 1000)} kB).`);
    return 0;
  },
};

function timeline(name: string | undefined, flags: Flags): Exported {
  if (name === undefined) throw new InputError('--svg draws one run; name a LESSON');
  const { lesson } = findLesson(name);
  const content = wordsFor(lesson, languageFrom(flags));
  const input = inputFrom(flags);
  const run = play(lesson, input);
  return { content: svgMarkup(pictureOf({ run, cursor: lastMove(run), content, input })), lessons: [lesson] };
}

function site(name: string | undefined, flags: Flags): Exported {
  if ('schedule' in flags) throw new InputError('--schedule goes with --svg; leave it out');
  const edition = editionOf(name, flags);
  const content = (flags.scorm ? scormPackage : offlineFile)(readTemplate(), edition);
  return { content, lessons: edition.lessons };
}

function editionOf(name: string | undefined, flags: Flags): Edition {
  const lang = flags.lang === undefined ? undefined : languageFrom(flags);
  if (name === undefined) {
    refuseChoice(flags, 'LESSON');
    return { lessons: Object.values(lessons), start: { lang } };
  }
  const { lesson } = findLesson(name);
  const choice = choiceFrom(flags);
  // A wrong scenario or option is an error now, and not in front of a class.
  play(lesson, choice);
  return { lessons: [lesson], start: { lesson: lesson.id, ...choice, lang } };
}

/** Compares files and not names, since a link or another spelling may lead to the same one. */
function protectLesson(name: string, file: string): void {
  const identity = (path: string) => {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  if (existsSync(file) && filesOf(name).filter(existsSync).map(identity).includes(identity(file)))
    throw new InputError(`\`${file}\` is part of the lesson, and was left as it is; name another file`);
}

function readTemplate(): string {
  // The built program is in dist/cli.
  const path = fileURLToPath(new URL(`../${TEMPLATE_PATH}`, import.meta.url));
  if (!existsSync(path)) throw new InputError(`there is no ${path}; run \`npm run build\``);
  return readFileSync(path, 'utf8');
}
