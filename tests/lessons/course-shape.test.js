// How every lesson teaches: an early decision, a repair, a new case and advice, in about eight minutes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isMap, isSeq, parseDocument, visit } from 'yaml';
import { idsOf, offeredChallenges, offeredScenarios } from '../../src/lesson/offered.ts';
import { scenariosOnPath } from '../../src/lesson/setup.ts';
import { LANGUAGES } from '../../src/locale/language.ts';
import { forksOf } from '../../src/run/choices.ts';
import { stopsOf } from '../../src/run/moments.ts';
import { outlineOf } from '../../src/course/outline.ts';
import { play } from '../../src/run/run.ts';
import { FOLDER, folders, lessonIn } from './course.js';

/** Lists that a teacher adds to and reorders, and so must have one item on a line. */
const ALWAYS_BLOCK = ['members', 'turns', 'do', 'story', 'scenarios'];

/** The clicks that it takes to reach the first choice or decision, and to make it. */
function clicksToDecide(run) {
  const choices = forksOf(run).map(({ at }) => at);
  const decisions = run.frames.flatMap(({ step }, move) => (step?.kind === 'choose' ? move : []));
  const first = Math.min(...choices, ...decisions);
  const questions = run.beats.filter(({ beat, at }) => beat.ask && at <= first);
  return first === Infinity ? first : stopsOf(run).filter((stop) => stop <= first).length + questions.length;
}

describe.each(folders)('%s', (folder) => {
  const lesson = lessonIn(folder);
  const path = scenariosOnPath(lesson);
  // An examination puts a question where a lesson puts a choice, and takes as long as its cases do.
  const isExam = offeredChallenges(lesson).some(([, { mayBeSound }]) => mayBeSound);

  test('has a main path that starts where the lesson opens, and holds a repair', () => {
    expect(path[0]).toBe(play(lesson).scenarioId);
    expect(lesson.path.some(({ challenge }) => lesson.challenges[challenge]?.fix)).toBe(true);
  });

  test('ends its main path on a new case, with a prediction', () => {
    const [first, last] = [path[0], path.at(-1)].map((scenario) => play(lesson, { scenario }));
    expect(Object.keys(last.model.members)).not.toEqual(Object.keys(first.model.members));
    expect(last.beats.some(({ beat }) => beat.ask)).toBe(true);
  });

  test('has at most three tabs, all of them on the main path', () => {
    const tabs = idsOf(offeredScenarios(lesson).filter(([, { extra }]) => !extra));
    expect(tabs.length).toBeLessThanOrEqual(3);
    expect(path).toEqual(expect.arrayContaining(tabs));
  });

  test.skipIf(isExam)('lets the learner decide within five clicks', () => {
    expect(clicksToDecide(play(lesson))).toBeLessThanOrEqual(5);
  });

  test.skipIf(isExam)('takes about eight minutes', () => {
    expect([7, 8, 9]).toContain(outlineOf(lesson, 'en').minutes);
  });

  test.each(LANGUAGES)('has a question and three lines of advice in %s', (language) => {
    expect(lesson.text[language].promise).toMatch(/[?？]$/);
    expect(outlineOf(lesson, language).advice).toHaveLength(3);
  });

  test('has a picture', () => {
    expect(existsSync(join(FOLDER, folder, 'picture.svg'))).toBe(true);
  });

  test.each(['lesson', ...LANGUAGES])('%s.yaml is block YAML', (name) => {
    const text = readFileSync(join(FOLDER, folder, `${name}.yaml`), 'utf8');
    const lines = [];
    visit(parseDocument(text), (_, node, ancestors) => {
      if (!(isMap(node) || isSeq(node)) || !node.flow) return;
      const [start, end] = node.range;
      const holdsTables = node.items.some((item) => isMap(item.value ?? item));
      if (
        text.slice(start, end).includes('\n') ||
        (holdsTables && ALWAYS_BLOCK.includes(ancestors.at(-1).key?.value))
      )
        lines.push(text.slice(0, start).split('\n').length);
    });
    expect(lines).toEqual([]);
  });
});
