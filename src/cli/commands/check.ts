import type { Flaw } from '../../grade/flaw.ts';
import { flawsOf } from '../../grade/flaws.ts';
import { formatProblem, formatWarning } from '../../lesson/problem.ts';
import { worded } from '../../narrate/english.ts';
import { Explainer } from '../../narrate/explainer.ts';
import { InputError, type WordedProblem } from '../../narrate/public-errors.ts';
import { play } from '../../run/run.ts';
import { findLesson } from '../find-lesson.ts';
import { CHOICE_FLAGS, choiceFrom, type Command, type Flags } from '../options.ts';
import { numbered, print, printAside, printJson } from '../output.ts';
import { reportOf } from '../problems.ts';

/** `why` tells the run that shows the problem, if there is one. */
type Told = WordedProblem & { why?: string[] };

interface Checked {
  lesson: string;
  expectations: number;
  problems: Told[];
  warnings: Told[];
}

function checkOne(name: string, flags: Flags): Checked {
  try {
    const { lesson, warnings, locate } = findLesson(name);
    play(lesson, choiceFrom(flags));
    const flaws = flawsOf(lesson);
    const tell = ({ evidence, path, problem }: Flaw): Told => ({
      ...worded(locate({ path, problem })),
      ...(evidence && { why: new Explainer({ lesson, ...evidence }, 'en').why(evidence.schedule) }),
    });
    return {
      lesson: name,
      expectations: lesson.expect?.length ?? 0,
      problems: flaws.filter(({ warning }) => !warning).map(tell),
      warnings: [...warnings.map(worded), ...flaws.filter(({ warning }) => warning).map(tell)],
    };
  } catch (error) {
    return { lesson: name, expectations: 0, ...reportOf(error, name) };
  }
}

export const check: Command = {
  usage: 'check LESSON…',
  summary: 'Validate lessons and replay the expectations and challenges that they declare.',
  flags: [...CHOICE_FLAGS],
  execute(operands, flags) {
    if (operands.length === 0) throw new InputError('name at least one lesson: a built-in id or a file');
    const lessons = operands.map((name) => checkOne(name, flags));
    const ok = lessons.every(({ problems }) => problems.length === 0);
    for (const { lesson, expectations, problems, warnings } of lessons) {
      for (const problem of problems) printAside(formatProblem(problem), ...numbered(problem.why ?? []));
      for (const warning of warnings) printAside(formatWarning(warning), ...numbered(warning.why ?? []));
      if (problems.length === 0 && !flags.json) print(`${lesson}: valid; expectations met: ${expectations}`);
    }
    if (flags.json) printJson({ ok, lessons });
    return ok ? 0 : 1;
  },
};
