// What a lesson offers. A scenario or challenge that another has replaced opens only from a link.
import type { Challenge, ComparisonTable, Lesson, Scenario } from './types.ts';

export function offeredScenarios({ scenarios = {} }: Lesson): [id: string, scenario: Scenario][] {
  return Object.entries(scenarios)
    .map(([id, scenario]): [string, Scenario] => [id, scenario ?? {}])
    .filter(([, { replacedBy }]) => replacedBy === undefined);
}

export function offeredChallenges({ challenges = {} }: Lesson): [id: string, challenge: Challenge][] {
  return Object.entries(challenges).filter(([, { replacedBy }]) => replacedBy === undefined);
}

export const offeredScenarioIds = (lesson: Lesson): string[] => idsOf(offeredScenarios(lesson));
export const offeredChallengeIds = (lesson: Lesson): string[] => idsOf(offeredChallenges(lesson));

/** The tables that appear in a run's scenario. */
export function tablesOf({
  lesson,
  scenarioId = '',
}: {
  lesson: Lesson;
  scenarioId?: string;
}): ComparisonTable[] {
  return (lesson.tables ?? []).filter((table) => table.in?.includes(scenarioId) ?? true);
}

export const idsOf = (entries: [string, unknown][]): string[] => entries.map(([id]) => id);
