// How a lesson is drawn, and the path through it, may name only what the lesson has.
import { offeredChallengeIds, offeredScenarioIds } from '../offered.ts';
import type { Path } from '../problem.ts';
import type { Lesson, SceneLook } from '../types.ts';
import type { Report } from './report.ts';
import type { Vocabulary } from './vocabulary.ts';

export function checkStaging(report: Report, lesson: Lesson, vocabulary: Vocabulary): void {
  const { scenarios = {}, challenges = {}, path = [] } = lesson;
  const offered = { scenario: offeredScenarioIds(lesson), challenge: offeredChallengeIds(lesson) };
  const [facts, files] = [vocabulary.mentioned('fact'), vocabulary.mentioned('file')];

  function file(name: string, path: Path, atKey = false): void {
    if (!vocabulary.open.has('file')) report.expect('file', name, files, path, atKey);
  }

  function scene({ files: forms = {}, hide }: SceneLook = {}, root: Path): void {
    for (const name of Object.keys(forms)) file(name, [...root, 'files', name], true);
    hide?.facts?.forEach((fact, index) =>
      report.expect('fact', fact, facts, [...root, 'hide', 'facts', index]),
    );
    hide?.files?.forEach((name, index) => file(name, [...root, 'hide', 'files', index]));
  }

  scene(lesson.scene, ['scene']);
  for (const [id, scenario] of Object.entries(scenarios)) scene(scenario?.scene, ['scenarios', id, 'scene']);

  function offer(kind: 'scenario' | 'challenge', id: string | undefined, place: Path): void {
    if (id === undefined) return;
    const all = Object.keys(kind === 'scenario' ? scenarios : challenges);
    if (all.includes(id) && !offered[kind].includes(id)) report.add(place, { code: 'path.replaced', id });
    else report.expect(kind, id, all, place);
  }

  path.forEach((stop, index) => {
    if (typeof stop === 'string') offer('scenario', stop, ['path', index]);
    else offer('challenge', stop.challenge, ['path', index, 'challenge']);
  });
  for (const [id, scenario] of Object.entries(scenarios))
    offer('scenario', scenario?.replacedBy, ['scenarios', id, 'replacedBy']);
  for (const [id, { replacedBy }] of Object.entries(challenges))
    offer('challenge', replacedBy, ['challenges', id, 'replacedBy']);
}
