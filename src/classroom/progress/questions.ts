// The predictions of a lesson, each once. Scenarios ask the same question if they share its beat, its words and its answer.
import { offeredScenarioIds } from '../../lesson/offered.ts';
import { setUp, storyOf } from '../../lesson/setup.ts';
import type { Lesson } from '../../lesson/types.ts';
import { answerTo } from '../../player/prompts.ts';
import { openingOf } from '../../run/moments.ts';
import { play } from '../../run/run.ts';
import { requirementsOf } from './requirements.ts';
import { markOf, withReplaced } from './marks.ts';

export interface Question {
  /** The marks that may hold its answer. The first of them that is made counts. */
  names: string[];
  /** Whether a learner who follows the main path is asked it. */
  isOnPath: boolean;
}

const known = new WeakMap<Lesson, Question[]>();

export function questionsOf(lesson: Lesson): Question[] {
  if (!known.has(lesson)) known.set(lesson, gather(lesson));
  return known.get(lesson)!;
}

function gather(lesson: Lesson): Question[] {
  const path = requirementsOf(lesson).scenarios;
  const questions = new Map<string, Question>();
  const taken = new Set<string>();
  for (const scenario of new Set([...path, ...offeredScenarioIds(lesson)])) {
    for (const { key, beat, isAhead } of askedIn(lesson, scenario)) {
      const question = questions.get(key) ?? { names: [], isOnPath: false };
      questions.set(key, question);
      question.isOnPath ||= isAhead && path.includes(scenario);
      // One mark answers one question: the first that could have made it.
      const names = namesOf(lesson, scenario, beat).filter((name) => !taken.has(name));
      for (const name of names) taken.add(name);
      question.names.push(...names);
    }
  }
  return [...questions.values()];
}

/** `isAhead` is false for a question that the scenario opens after, which only going back reaches. */
function askedIn(lesson: Lesson, scenario: string | undefined) {
  if (!storyOf(lesson, setUp(lesson, { scenario }).scenario).some(({ ask }) => ask)) return [];
  const run = play(lesson, { scenario });
  return run.beats.flatMap(({ beat: { id, ask }, at }) => {
    if (!ask || at === 0) return [];
    const key = JSON.stringify([id, ask.say, ask.about, answerTo(ask, run, at)]);
    return { key, beat: id, isAhead: at > openingOf(run) };
  });
}

function namesOf(lesson: Lesson, scenario: string | undefined, beat: string): string[] {
  const tellers = scenario === undefined ? [] : withReplaced(scenario, lesson.scenarios);
  const isShared = scenario === undefined || tellers.some((id) => !lesson.scenarios?.[id]?.story);
  return [...tellers, ...(isShared ? [undefined] : [])].map((id) => markOf.prediction(lesson, id, beat));
}
