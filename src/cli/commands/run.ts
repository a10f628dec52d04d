import { textIn, titleOf } from '../../lesson/text.ts';
import { Narrator } from '../../narrate/narrator.ts';
import phrases from '../../locale/compiled/all/narration.js';
import { plain } from '../../locale/sentence.ts';
import { lastMove, play } from '../../run/run.ts';
import { summarize } from '../../run/summary.ts';
import { LANGUAGES } from '../../locale/language.ts';
import { findLesson } from '../find-lesson.ts';
import { CHOICE_FLAGS, inputFrom, languageFrom, onlyLesson, type Command } from '../options.ts';
import { print, printJson } from '../output.ts';
import { printWarnings } from '../problems.ts';

export const run: Command = {
  usage: `run LESSON [--schedule lead,backend,…] [--lang ${LANGUAGES.join('|')}]`,
  summary: 'Play a lesson to its end, or play exactly the moves given.',
  flags: [...CHOICE_FLAGS, 'schedule', 'lang'],
  execute(operands, flags) {
    const { lesson, warnings } = findLesson(onlyLesson(operands));
    const language = languageFrom(flags);
    printWarnings(warnings, language);
    const played = play(lesson, inputFrom(flags));
    if (flags.json) {
      printJson(summarize(played));
      return 0;
    }

    const text = textIn(lesson, language);
    const narrator = new Narrator(played, text, phrases[language]);
    const width = String(lastMove(played)).length;
    const lines = [...played.frames.keys()]
      .slice(1)
      .map((move) => `${String(move).padStart(width)}  ${plain(narrator.move(move))}`);
    print(titleOf({ lesson, text }), '', ...lines, '', `${played.outcome}: ${plain(narrator.ending())}`);
    return 0;
  },
};
