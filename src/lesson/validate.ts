// From parsed data to a lesson, or to all that is wrong with it.
import { isTable } from '../model/json.ts';
import { checkChallenges } from './checks/challenges.ts';
import { warnOfInnerDollars } from './checks/dollars.ts';
import { checkFigures } from './checks/figures.ts';
import { warnOfLabels } from './checks/labels.ts';
import { checkParams, combinations, ParamUses } from './checks/params.ts';
import { Report } from './checks/report.ts';
import { salvage } from './checks/salvage.ts';
import { warnOfSayings } from './checks/sayings.ts';
import { checkSizes } from './checks/sizes.ts';
import { checkStaging } from './checks/staging.ts';
import { GiveUp, Structures } from './checks/structures.ts';
import { checkTeaching } from './checks/teaching.ts';
import { Vocabulary, warnOfUnsupplied } from './checks/vocabulary.ts';
import { LIMITS } from './limits.ts';
import type { ProblemAtPath } from './problem.ts';
import { misfits } from './schema/issues.ts';
import { lessonSchema } from './schema/lesson.ts';
import { setUp } from './setup.ts';
import type { Lesson } from './types.ts';

/** Nothing but warnings means that the data is a `Lesson`, and runs under every scenario and choice of params. */
export function findProblems(data: unknown): ProblemAtPath[] {
  const broken = misfits(lessonSchema, data, isTable(data) && data.format === 1 ? 1 : 2);
  // A newer format explains every other complaint.
  const upgrade = broken.find(({ problem }) => problem.code === 'shape.newerFormat');
  if (upgrade) return [upgrade];
  // So does an older one: without the parts that it lacks, much else would seem wrong.
  const tooNew = broken.filter(({ problem }) => problem.code === 'shape.needsFormat2');
  if (tooNew.length > 0) return tooNew;
  if (!isTable(data) || broken.length > LIMITS.problems) return broken;

  const report = new Report();
  for (const { path, problem, atKey } of broken.filter((each) => !isMisspelt(each, broken)))
    report.add(path, problem, atKey);
  try {
    checkMeaning(report, broken.length > 0 ? salvage(report, data, broken) : (data as Lesson));
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  return report.problems;
}

/** Whether this is a missing key that another problem offers in place of an unknown one. */
function isMisspelt({ path, problem }: ProblemAtPath, all: ProblemAtPath[]): boolean {
  if (problem.code !== 'shape.missingKey') return false;
  const beside = all.filter((other) => other.path.slice(0, -1).join() === path.slice(0, -1).join());
  return beside.some(({ problem: other }) => {
    const remedy = other.code === 'shape.unknownKey' && other.remedy;
    return typeof remedy === 'object' && 'name' in remedy && remedy.name === problem.key;
  });
}

/** The lesson's own model and each scenario's, with the params that shape it. */
function modelsOf(report: Report, lesson: Lesson) {
  const ownModels = Object.entries(lesson.scenarios ?? {}).flatMap(([id, scenario]) =>
    scenario?.model ? { model: scenario.model, root: ['scenarios', id, 'model'] } : [],
  );
  return [{ model: undefined, root: [] }, ...ownModels].map(({ model, root }) => ({
    model,
    root,
    shaping: [...new ParamUses(report, lesson).inModel(model ?? lesson, root).used],
  }));
}

/** Reports wrong uses of params, and returns the lesson without them. */
function withSoundParams(report: Report, lesson: Lesson): Lesson {
  // A report of its own doubts nothing, so it also finds the uses of a param that was set aside.
  const uses = new Report();
  for (const into of [report, uses]) modelsOf(into, lesson);
  const before = report.errors;
  checkParams(report, lesson);
  if (report.errors > before) report.doubted.add('setting');
  if (uses.problems.length > LIMITS.problems) throw new GiveUp();
  return uses.errors > 0 ? salvage(report, lesson, uses.problems) : lesson;
}

function checkMeaning(report: Report, written: Lesson): void {
  if (!checkSizes(report, written)) return;
  const lesson = withSoundParams(report, written);
  const vocabulary = new Vocabulary(lesson);
  const structures = new Structures(report, lesson, vocabulary);

  for (const { model, root, shaping } of modelsOf(report, lesson)) {
    const count = shaping.reduce((product, param) => product * lesson.params![param]!.length, 1);
    structures.bound('structures', count, root);
    report.underEach(combinations(lesson, shaping), (set) => {
      const setup = { ...setUp({ ...lesson, scenarios: {} }, { set }), scenario: { model } };
      const built = structures.build(setup, root);
      structures.check(built.source, built.model);
    });
  }
  checkTeaching(report, lesson, vocabulary);
  // What follows needs the whole lesson, and would mislead on a part of it.
  if (report.doubted.size > 0) return;
  checkChallenges(report, lesson, structures);
  checkFigures(report, lesson, structures);
  checkStaging(report, lesson, vocabulary);
  warnOfUnsupplied(report, lesson, vocabulary);
  warnOfInnerDollars(report, lesson, vocabulary.fact);
  warnOfLabels(report, lesson, vocabulary);
  warnOfSayings(report, lesson);
}
