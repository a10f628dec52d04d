import { worded } from '../../narrate/english.ts';
import { unsoundChallenges } from '../../grade/challenge-answers.ts';
import { unmetExpectations } from '../../grade/expectations.ts';
import { unsoundFigures } from '../../grade/figures.ts';
import { formatProblem } from '../../lesson/problem.ts';
import { InputError, type WordedProblem } from '../../narrate/public-errors.ts';
import { play } from '../../run/run.ts';
import { findLesson } from '../find-lesson.ts';
import { CHOICE_FLAGS, choiceFrom, type Command, type Flags } from '../options.ts';
import { print, printError, printJson } from '../output.ts';
import { formatWarning, reportOf } from '../problems.ts';

interface Checked {
  lesson: string;
  expectations: number;
  problems: WordedProblem[];
  warnings: WordedProblem[];
}

function checkOne(name: string, flags: Flags): Checked {
  try {
    const { lesson, warnings, locate } = findLesson(name);
    play(lesson, choiceFrom(flags));
    return {
      lesson: name,
      expectations: lesson.expect?.length ?? 0,
      problems: [...unmetExpectations(lesson), ...unsoundChallenges(lesson), ...unsoundFigures(lesson)]
        .map(locate)
        .map(worded),
      warnings: warnings.map(worded),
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
      for (const problem of problems) printError(formatProblem(problem));
      for (const warning of warnings) printError(formatWarning(warning));
      if (problems.length === 0 && !flags.json) print(`${lesson}: valid; expectations met: ${expectations}`);
    }
    if (flags.json) printJson({ ok, lessons });
    return ok ? 0 : 1;
  },
};
