// Params, and the choices of them that change a lesson's structure.
import { isTable, textOf, type Scalar, type Table } from '../../model/json.ts';
import { DELIVERIES, TIMEOUTS, type Condition } from '../../model/spec.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import { needsFormat2 } from '../schema/formats.ts';
import type {
  FixChallenge,
  Layer,
  Lesson,
  MemberSource,
  ModelSource,
  Only,
  StepSource,
  Structure,
  TurnSource,
} from '../types.ts';
import type { Report } from './report.ts';

/** Checks a `set` or an `only`: every param declared, every option one of its own. */
export function checkSettings(report: Report, lesson: Lesson, settings: Only | undefined, path: Path): void {
  const params = lesson.params ?? {};
  for (const [param, wanted] of Object.entries(settings ?? {})) {
    if (!report.expect('param', param, Object.keys(params), [...path, param], true)) continue;
    const options = params[param]!.map(textOf);
    for (const option of [wanted].flat()) report.expect('option', textOf(option), options, [...path, param]);
  }
}

export function checkParams(report: Report, lesson: Lesson): void {
  for (const [param, options] of Object.entries(lesson.params ?? {})) {
    const texts = options.map(textOf);
    const twice = texts.findIndex((text, index) => texts.indexOf(text) !== index);
    const long = texts.findIndex((text) => text.length > LIMITS.optionLength);
    if (long >= 0) report.add(['params', param, long], overLimit('optionLength'));
    if (twice >= 0) report.add(['params', param, twice], { code: 'option.twice', option: texts[twice]! });
  }
  for (const [id, scenario] of Object.entries(lesson.scenarios ?? {})) {
    checkSettings(report, lesson, scenario?.set, ['scenarios', id, 'set']);
  }
}

/** Checks each use of a param that shapes a model, and gathers those params. */
export class ParamUses {
  readonly used = new Set<string>();
  readonly #report: Report;
  readonly #lesson: Lesson;

  constructor(report: Report, lesson: Lesson) {
    this.#report = report;
    this.#lesson = lesson;
  }

  inModel(source: ModelSource, root: Path): this {
    this.#inLayer(source, root);
    source.variants?.forEach((variant, index) => {
      this.#inStructure(variant, [...root, 'variants', index]);
      this.#inLayer(variant, [...root, 'variants', index]);
    });
    return this;
  }

  inChallenge({ fix, goal }: FixChallenge, root: Path): void {
    this.#inCondition(goal, [...root, 'goal']);
    for (const [id, turn] of Object.entries(fix)) {
      const path = [...root, 'fix', id];
      turn?.add?.forEach((step, index) => this.#inConditionsOf(step, [...path, 'add', index]));
      if (turn && 'for' in turn) this.#inTurn(turn, path);
    }
  }

  #inLayer(layer: Layer, path: Path): void {
    this.#use(layer.delivery, [...path, 'delivery'], 'Delivery');
    this.#use(layer.timeouts, [...path, 'timeouts'], 'Timeouts');
    this.#inCondition(layer.goal, [...path, 'goal']);
    for (const [id, rule] of Object.entries(layer.always ?? {}))
      this.#inCondition(rule, [...path, 'always', id]);
    layer.faults?.forEach((fault, index) => this.#inStructure(fault, [...path, 'faults', index]));
    for (const [id, task] of Object.entries(layer.tasks ?? {})) {
      this.#inStructure(task, [...path, 'tasks', id]);
      this.#use(task?.verify?.retries, [...path, 'tasks', id, 'verify', 'retries'], 'Retries');
    }
    for (const [id, member] of Object.entries(layer.members ?? {}))
      this.#inMember(member, [...path, 'members', id]);
  }

  #inMember(member: MemberSource | null, root: Path): void {
    this.#inStructure(member, root);
    this.#use(member?.delivery, [...root, 'delivery'], 'Delivery');
    member?.turns?.forEach((turn, index) => this.#inTurn(turn, [...root, 'turns', index]));
  }

  #inTurn(turn: TurnSource, path: Path): void {
    this.#inStructure(turn, path);
    this.#inCondition(turn.when, [...path, 'when']);
    turn.do.forEach((step, position) => {
      this.#inStructure(step, [...path, 'do', position]);
      this.#inConditionsOf(step, [...path, 'do', position]);
    });
  }

  #inConditionsOf(step: StepSource, path: Path): void {
    this.#inCondition(step.if, [...path, 'if']);
    this.#inCondition(step.verdict?.pass, [...path, 'verdict', 'pass']);
  }

  #inCondition(condition: (Condition & Structure) | undefined, path: Path): void {
    if (!condition) return;
    this.#inStructure(condition, path);
    if ('not' in condition) this.#inCondition(condition.not, [...path, 'not']);
    if ('all' in condition)
      condition.all.forEach((item, index) => this.#inCondition(item, [...path, 'all', index]));
    if ('any' in condition)
      condition.any.forEach((item, index) => this.#inCondition(item, [...path, 'any', index]));
  }

  #inStructure(item: Structure | null, path: Path): void {
    checkSettings(this.#report, this.#lesson, item?.only, [...path, 'only']);
    for (const param of Object.keys(item?.only ?? {})) this.used.add(param);
    for (const [variable, range] of Object.entries(item?.each ?? {})) {
      if (!Array.isArray(range)) this.#use(range.to, [...path, 'each', variable, 'to'], 'Count');
    }
  }

  #use(setting: unknown, root: Path, kind: keyof typeof FITS): void {
    if (!isTable(setting) || typeof setting.param !== 'string') return;
    const { params = {}, format } = this.#lesson;
    const path = [...root, 'param'];
    if (!this.#report.expect('param', setting.param, Object.keys(params), path)) return;
    this.used.add(setting.param);
    const options = params[setting.param]!;
    const wrong = options.find((option) => !FITS[kind](option));
    if (wrong !== undefined) this.#report.add(path, { code: `option.not${kind}`, option: String(wrong) });
    else if (format === 1 && options.includes('one-at-a-time'))
      this.#report.add(path, needsFormat2('one-at-a-time'));
  }
}

const isCount = (option: Scalar) =>
  typeof option === 'number' && Number.isInteger(option) && option >= 0 && option <= 1000;
const FITS = {
  Count: isCount,
  Retries: (option: Scalar) => option === 'unlimited' || isCount(option),
  Delivery: (option: Scalar) => DELIVERIES.some((delivery) => delivery === option),
  Timeouts: (option: Scalar) => TIMEOUTS.some((timeouts) => timeouts === option),
};

/** Every way to choose options for the given params. */
export function combinations(lesson: Lesson, params: string[]): Table<Scalar>[] {
  return params.reduce<Table<Scalar>[]>(
    (partial, param) =>
      partial.flatMap((set) => lesson.params![param]!.map((option) => ({ ...set, [param]: option }))),
    [{}],
  );
}
