import type { SearchResult } from '../../explore/result.ts';
import { explore as search } from '../../explore/search.ts';
import { resolve } from '../../lesson/resolve.ts';
import { setUp } from '../../lesson/setup.ts';
import { ENDINGS } from '../../model/outcome.ts';
import { InputError } from '../../narrate/public-errors.ts';
import { findLesson } from '../find-lesson.ts';
import { CHOICE_FLAGS, choiceFrom, onlyLesson, type Command, type Flags } from '../options.ts';
import { print, printJson } from '../output.ts';
import { printWarnings } from '../problems.ts';

const CUTS = {
  states: 'The search stopped at its limit of states; raise it with --max-states.',
  mailbox: 'A mailbox kept growing, and the search did not follow it further.',
};

export const explore: Command = {
  usage:
    'explore LESSON [--full] [--faults K] [--fault-kinds stop,drop,…] [--fault-on MEMBER,GROUP,…] [--max-states N]',
  summary: 'Search every schedule, and give one for each outcome that can be reached.',
  flags: [...CHOICE_FLAGS, 'full', 'faults', 'fault-kinds', 'fault-on', 'max-states'],
  execute(operands, flags) {
    const { lesson, warnings } = findLesson(onlyLesson(operands));
    printWarnings(warnings);
    const result = search(resolve(lesson, setUp(lesson, choiceFrom(flags))), {
      full: flags.full,
      faults: wholeNumber(flags, 'faults', 0),
      faultKinds: aim(flags, 'fault-kinds'),
      faultOn: aim(flags, 'fault-on'),
      maxStates: wholeNumber(flags, 'max-states', 1),
    });
    if (flags.json) printJson(result);
    else print(lesson.title, '', ...describe(result));
    return 0;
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

function example(heading: string, schedule: string[], note = ''): string[] {
  return [`${heading} (moves: ${schedule.length}${note})`, `  --schedule ${schedule.join() || "''"}`, ''];
}

function describe({ states, outcomes, broken, cut }: SearchResult): string[] {
  const found = ENDINGS.flatMap((ending) => {
    const schedule = outcomes[ending]?.schedule;
    if (!schedule) return [];
    const note = ending === 'endless' ? ', once round a loop that never comes to rest' : '';
    return example(ending, schedule, note);
  });
  const rules = Object.entries(broken).flatMap(([rule, { schedule }]) =>
    example(`broken: ${rule}`, schedule),
  );
  const verdict = cut
    ? `Incomplete: other outcomes may be possible. ${CUTS[cut]}`
    : 'No schedule has any other outcome.';
  return [...found, ...rules, `States searched: ${states.toLocaleString('en')}. ${verdict}`];
}
