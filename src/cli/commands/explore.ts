import { paced } from '../../explore/paced.ts';
import { lacksGoal } from '../../grade/verdict.ts';
import { blurbOf } from '../../lesson/text.ts';
import { LANGUAGES } from '../../locale/language.ts';
import { Explainer } from '../../narrate/explainer.ts';
import { InputError } from '../../narrate/public-errors.ts';
import { scheduleOf } from '../../run/frames.ts';
import { play } from '../../run/run.ts';
import { findLesson } from '../find-lesson.ts';
import { CHOICE_FLAGS, choiceFrom, languageFrom, onlyLesson, type Command, type Flags } from '../options.ts';
import { print, printJson } from '../output.ts';
import { printWarnings } from '../problems.ts';
import { describeSearch } from '../search/report.ts';
import { watch } from '../search/watch.ts';

/** What a shell reports of a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

export const explore: Command = {
  usage: `explore LESSON [--full] [--faults K] [--fault-kinds stop,drop,…] [--fault-on MEMBER,GROUP,…] [--max-states N] [--lang ${LANGUAGES.join('|')}]`,
  summary: 'Search every schedule, give one for each outcome that can be reached, and say why it fails.',
  flags: [...CHOICE_FLAGS, 'full', 'faults', 'fault-kinds', 'fault-on', 'max-states', 'lang'],
  async execute(operands, flags) {
    const { lesson, warnings, locate } = findLesson(onlyLesson(operands));
    const language = languageFrom(flags);
    printWarnings(warnings, language);
    const run = play(lesson, choiceFrom(flags));
    const explainer = new Explainer(run, language);
    const searching = paced(run.model, {
      told: scheduleOf(run.frames),
      full: flags.full,
      faults: wholeNumber(flags, 'faults', 0),
      faultKinds: aim(flags, 'fault-kinds'),
      faultOn: aim(flags, 'fault-on'),
      maxStates: wholeNumber(flags, 'max-states', 1),
    });
    const result = await watch(searching, explainer);
    if (lacksGoal(run.model, result))
      printWarnings([locate({ path: [], problem: { code: 'search.noGoal' } })], language);
    if (flags.json) printJson(explainer.explained(result));
    else print(blurbOf(lesson, language).title, '', ...describeSearch(result, explainer));
    return result.cut === 'stopped' ? INTERRUPTED : 0;
  },
};

function wholeNumber(flags: Flags, flag: 'faults' | 'max-states', least: number): number | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InputError(`\`--${flag} ${text}\` cannot be used; give a whole number, ${least} or more`);
}

function aim(flags: Flags, flag: 'fault-kinds' | 'fault-on'): string[] | undefined {
  if (flags[flag] !== undefined && flags.faults === undefined)
    throw new InputError(`\`--${flag}\` only aims faults; add --faults 1 to allow one`);
  return flags[flag]?.split(',').map((name) => name.trim());
}
