import { parseArgs } from 'node:util';
import { requireLanguage } from '../lesson/language.ts';
import type { Choice } from '../lesson/setup.ts';
import type { Language } from '../locale/language.ts';
import { InputError } from '../narrate/public-errors.ts';
import type { RunInput } from '../run/run.ts';

const FLAGS = {
  scenario: { type: 'string' },
  set: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  schedule: { type: 'string' },
  full: { type: 'boolean' },
  faults: { type: 'string' },
  'fault-kinds': { type: 'string' },
  'fault-on': { type: 'string' },
  'max-states': { type: 'string' },
  port: { type: 'string' },
  html: { type: 'string' },
  scorm: { type: 'string' },
  svg: { type: 'string' },
  starter: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export type Flags = ReturnType<typeof parseCall>['values'];

export interface Command {
  usage: string;
  summary: string;
  /** The flags that it takes besides --json. */
  flags: (keyof Flags)[];
  /** Returns the exit code. */
  execute(operands: string[], flags: Flags): number | Promise<number>;
}

export function parseCall(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}

export const CHOICE_FLAGS = ['scenario', 'set'] as const;

export function choiceFrom({ scenario, set = [] }: Flags): Choice {
  const pairs = set.map((setting) => {
    const [, param, option] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (param === undefined)
      throw new InputError(`\`--set ${setting}\` names no option; write --set PARAM=OPTION`);
    return [param, option!] as const;
  });
  return { scenario, set: Object.fromEntries(pairs) };
}

/** For a call that names no lesson. `operand` is what the command's usage calls one. */
export function refuseChoice(flags: Flags, operand: 'LESSON' | 'FILE'): void {
  const stray = CHOICE_FLAGS.find((flag) => flag in flags);
  if (stray) throw new InputError(`--${stray} goes with a ${operand}; name one, or leave it out`);
}

/** With --schedule, exactly those moves; without, the run goes on to its end. */
export function inputFrom(flags: Flags): RunInput {
  const schedule = flags.schedule?.trim();
  const moves = schedule ? schedule.split(',').map((entry) => entry.trim()) : [];
  return { ...choiceFrom(flags), moves, exact: schedule !== undefined };
}

export function languageFrom({ lang = 'en' }: Flags): Language {
  return requireLanguage(lang);
}

export function onlyLesson(operands: string[]): string {
  if (operands.length !== 1) throw new InputError('name exactly one lesson: a built-in id or a file');
  return operands[0]!;
}
