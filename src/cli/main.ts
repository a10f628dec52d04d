#!/usr/bin/env node
import { version } from '../../package.json';
import { formatProblem } from '../lesson/problem.ts';
import { remedy } from '../lesson/suggest.ts';
import english from '../locale/compiled/en/problems.js';
import { own, type Table } from '../model/json.ts';
import { wordProblem } from '../narrate/problems.ts';
import { InputError } from '../narrate/public-errors.ts';
import { check } from './commands/check.ts';
import { explore } from './commands/explore.ts';
import { exportCommand } from './commands/export.ts';
import { init } from './commands/init.ts';
import { run } from './commands/run.ts';
import { serve } from './commands/serve.ts';
import { parseCall, type Command } from './options.ts';
import { print, printError } from './output.ts';
import { reportOf } from './problems.ts';

const PROGRAM = 'agent-team-lab';
const COMMANDS: Table<Command> = { init, serve, run, explore, check, export: exportCommand };

function help(): number {
  print(
    ...Object.values(COMMANDS).flatMap(({ usage, summary }) => [`${PROGRAM} ${usage}`, `    ${summary}`]),
    '',
    'LESSON is a built-in id, a file, a folder that holds lesson.yaml, or - for standard input.',
    'With a LESSON go --scenario ID and --set PARAM=OPTION (repeatable). Every command takes --json.',
  );
  return 0;
}

async function main(args: string[]): Promise<number> {
  let subject = PROGRAM;
  try {
    const { values: flags, positionals } = parseCall(args);
    const [name, ...operands] = positionals;
    if (flags.version) {
      print(version);
      return 0;
    }
    if (flags.help || args.length === 0) return help();

    const command = own(COMMANDS, name ?? '');
    if (!command) {
      const advice = wordProblem(remedy(name ?? '', Object.keys(COMMANDS)), english);
      throw new InputError(`no command \`${name ?? ''}\`; ${advice}`);
    }
    const stray = Object.keys(flags).find((flag) => !['json', ...command.flags].includes(flag));
    if (stray) throw new InputError(`\`${name}\` takes no --${stray}; write ${PROGRAM} ${command.usage}`);
    subject = operands[0] ?? PROGRAM;
    return await command.execute(operands, flags);
  } catch (error) {
    for (const problem of reportOf(error, subject).problems) printError(formatProblem(problem));
    return 1;
  }
}

function onWriteError({ code }: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early. That neither is a failure nor undoes one.
  if (code === 'EPIPE') return;
  const advice = code === 'ENOSPC' ? 'the disk is full' : 'send it somewhere else';
  const message = `cannot write the output (${code}); ${advice}`;
  printError(formatProblem({ file: PROGRAM, line: 1, column: 1, message }));
  process.exit(1);
}

process.stdout.on('error', onWriteError);
process.stderr.on('error', onWriteError);
process.exitCode = await main(process.argv.slice(2));
