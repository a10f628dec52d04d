// Loads the lessons that a plan can draw on.
import type { Lesson, LessonText } from '../../../lesson/types.ts';
import { builtInIds, loadBuiltIn, type Content } from '../../../player/content.ts';
import { loaded } from '../../../player/not-loaded.ts';
import { inSlices } from '../../../player/slices.ts';
import { furtherActivities, mainActivities, totalOf } from './activities.ts';
import { LENGTHS, type Agenda } from './plan.ts';

export interface LessonAgenda extends Agenda {
  lesson: Lesson;
  packed?: string;
  /** With the words of the challenges. */
  text: LessonText;
}

async function agendaOf(content: Content, signal: AbortSignal): Promise<LessonAgenda> {
  const { lesson, packed, text, loadChallengeText } = content;
  const challenges = loadChallengeText ? (await loaded(loadChallengeText())).default : text.challenges;
  const main = await inSlices(mainActivities(lesson), signal);
  const further = await inSlices(furtherActivities(lesson, main), signal);
  return { lesson, packed, text: { ...text, challenges }, main, further };
}

/** This lesson, and those that follow it in the course until the longest class is over. */
export async function agendasFrom(first: Content, signal: AbortSignal): Promise<LessonAgenda[]> {
  const agendas = [await agendaOf(first, signal)];
  for (const id of first.packed ? [] : builtInIds.slice(builtInIds.indexOf(first.lesson.id) + 1)) {
    if (totalOf(agendas.flatMap(({ main }) => main)) > Math.max(...LENGTHS)) break;
    agendas.push(await agendaOf(await loadBuiltIn(id, first.language), signal));
  }
  return agendas;
}
