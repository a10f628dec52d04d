// Builds and checks a lesson's models, one structure at a time, within the limits on their size.
import { isTable } from '../../model/json.ts';
import type { Problem, WordedLimit } from '../../model/problem.ts';
import type { Model } from '../../model/spec.ts';
import { expand, type Expanded } from '../expand.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import { toModel } from '../resolve.ts';
import { misfits } from '../schema/issues.ts';
import { modelEntries } from '../schema/model.ts';
import { id, isReserved } from '../schema/parts.ts';
import type { Setup } from '../setup.ts';
import type { Lesson, ModelSource } from '../types.ts';
import { Unroller, type Watcher } from '../unroll.ts';
import { groupedIn } from './groups.ts';
import { warnOfNumerals } from './numerals.ts';
import { Origins, weightOf } from './origins.ts';
import { checkReferences } from './references.ts';
import type { Report } from './report.ts';
import { gatherNames, type Vocabulary } from './vocabulary.ts';

/** Ends the checking, once the report says why it cannot go on. */
export class GiveUp extends Error {}

export class Structures {
  readonly #report: Report;
  readonly #lesson: Lesson;
  readonly #vocabulary: Vocabulary;
  readonly #origins: Origins;
  readonly #weights = new Map<ModelSource, number>();
  #unrolledInAll = 0;

  constructor(report: Report, lesson: Lesson, vocabulary: Vocabulary) {
    this.#report = report;
    this.#lesson = lesson;
    this.#vocabulary = vocabulary;
    this.#origins = new Origins(lesson);
  }

  bound(limit: WordedLimit, count: number, path: Path): void {
    if (count > LIMITS[limit]) this.#giveUp(path, overLimit(limit));
  }

  /** A limit that is passed is reported at `root`. */
  build(setup: Setup, root: Path): { source: Expanded; model: Model } {
    const origins = this.#origins;
    origins.originals.clear();
    const watcher = this.#watcher(root);
    const { growing } = watcher;
    growing(this.#weightOf(setup.scenario.model ?? this.#lesson));

    const source = expand(this.#lesson, setup, {
      ...watcher,
      named: (name, table, key) => {
        if (name !== key) this.#requireId(name, () => [...origins.pathOf(table), key], true);
      },
    });

    const turns = Object.values(source.members).flatMap((member) => member.turns ?? []);
    const moments = [...turns, ...turns.flatMap((turn) => turn.do)];
    this.bound('members', Object.keys(source.members).length, [...root, 'members']);
    this.bound('tasks', Object.keys(source.tasks).length, [...root, 'tasks']);
    this.bound('steps', moments.length, [...root, 'members']);
    this.bound('rules', Object.keys(source.always ?? {}).length, [...root, 'always']);
    this.bound('grouped', groupedIn(source), [...root, 'members']);
    for (const moment of moments) {
      if (moment.id === undefined || this.#vocabulary.moment.has(moment.id)) continue;
      this.#requireId(moment.id, () =>
        'do' in moment ? [...root, 'members'] : [...origins.pathOf(moment), 'id'],
      );
    }

    const model = toModel(source, this.#lesson, setup.params);
    for (const { after } of Object.values(model.tasks)) growing(after.length);
    return { source, model };
  }

  /** For what a challenge adds to the model that was built last. */
  unroller({ params }: Model, root: Path): Unroller {
    return new Unroller(this.#lesson, params, this.#watcher(root));
  }

  check(source: Expanded, model: Model): void {
    const vocabulary = this.#vocabulary;
    gatherNames(vocabulary, source);
    const { fact, file, check, lock } = vocabulary;
    this.bound('facts', fact.size + file.size + check.size + lock.size, ['members']);
    const { format } = this.#lesson;
    checkReferences({ report: this.#report, origins: this.#origins, vocabulary, format }, source, model);
    warnOfNumerals(this.#report, this.#origins, this.#lesson, source);
  }

  #watcher(root: Path): Watcher {
    const origins = this.#origins;
    let unrolled = 0;
    return {
      growing: (count) => {
        this.bound('unrolled', (unrolled += count), root);
        this.bound('unrolledInAll', (this.#unrolledInAll += count), root);
      },
      copied: (copy, original) => {
        origins.originals.set(copy, original);
        const key = isTable(copy) && Object.keys(copy).find(isReserved);
        if (key) this.#giveUp(origins.pathOf(original), { code: 'reserved', name: key });
      },
    };
  }

  /** The schema saw this id only with its variables still in it. */
  #requireId(name: string, place: () => Path, atKey = false): void {
    const [misfit] = misfits(id, name);
    if (misfit) this.#giveUp(place(), misfit.problem, atKey);
  }

  #weightOf(source: ModelSource): number {
    const keys = Object.keys(modelEntries) as (keyof ModelSource)[];
    if (!this.#weights.has(source))
      this.#weights.set(source, weightOf([this.#lesson.params, keys.map((key) => source[key])]));
    return this.#weights.get(source)!;
  }

  #giveUp(path: Path, problem: Problem, atKey = false): never {
    this.#report.add(path, problem, atKey);
    throw new GiveUp();
  }
}
