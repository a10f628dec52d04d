import { DEFAULT_STARTER, STARTER_NAMES, STARTERS } from '../../lesson/starters/index.ts';
import { noSuch } from '../../lesson/suggest.ts';
import english from '../../locale/compiled/en/problems.js';
import { own } from '../../model/json.ts';
import { wordProblem } from '../../narrate/problems.ts';
import { InputError } from '../../narrate/public-errors.ts';
import type { Command } from '../options.ts';
import { print, printJson } from '../output.ts';
import { writeNew } from '../write-file.ts';

const DEFAULT_FILE = 'lesson.yaml';
const OTHERS = `This is the ${DEFAULT_STARTER} starter. --starter picks one of: ${STARTER_NAMES.join(', ')}.`;

export const init: Command = {
  usage: `init [FILE] [--starter ${STARTER_NAMES.join('|')}]`,
  summary: `Write a starter lesson to a new file, by default ${DEFAULT_FILE}.`,
  flags: ['starter'],
  execute([file = DEFAULT_FILE, ...others], flags) {
    if (others.length > 0) throw new InputError('name one file; put a name with spaces in quotes');
    const { starter = DEFAULT_STARTER } = flags;
    const text = own(STARTERS, starter);
    if (!text) throw new InputError(wordProblem(noSuch('starter', starter, STARTER_NAMES), english));
    writeNew(file, text);
    if (flags.json) printJson({ file });
    else print(`Wrote ${file}. Next:`, ...nextSteps(file), ...(flags.starter ? [] : [OTHERS]));
    return 0;
  },
};

function nextSteps(file: string): string[] {
  const typed = /^[\p{L}\p{N}./_-]+$/u.test(file) ? file : `"${file}"`;
  return [
    `  agent-team-lab serve ${typed}     # play it in a browser while you edit`,
    `  agent-team-lab explore ${typed}   # find the race in it`,
    `  agent-team-lab check ${typed}     # validate it, and test what it expects`,
  ];
}
