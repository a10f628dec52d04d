// Params, and the choices of them that change a lesson's structure.
import { isTable, textOf, type Scalar, type Table } from '../../model/json.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import type { Layer, Lesson, ModelSource, Only, Structure } from '../types.ts';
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

/** Checks each use of a param that shapes the model, and returns those params. */
export function shapingParams(report: Report, lesson: Lesson, source: ModelSource, root: Path): string[] {
  const params = lesson.params ?? {};
  const used = new Set<string>();

  function use(setting: unknown, path: Path, kind: keyof typeof FITS): void {
    if (!isTable(setting) || typeof setting.param !== 'string') return;
    if (!report.expect('param', setting.param, Object.keys(params), [...path, 'param'])) return;
    used.add(setting.param);
    const wrong = params[setting.param]!.find((option) => !FITS[kind](option));
    if (wrong !== undefined)
      report.add([...path, 'param'], { code: `option.not${kind}`, option: String(wrong) });
  }

  function visit(item: Structure | null, path: Path): void {
    checkSettings(report, lesson, item?.only, [...path, 'only']);
    for (const param of Object.keys(item?.only ?? {})) used.add(param);
    for (const [variable, range] of Object.entries(item?.each ?? {})) {
      if (!Array.isArray(range)) use(range.to, [...path, 'each', variable, 'to'], 'Count');
    }
  }

  function visitLayer(layer: Layer, path: Path): void {
    use(layer.delivery, [...path, 'delivery'], 'Delivery');
    layer.faults?.forEach((fault, index) => visit(fault, [...path, 'faults', index]));
    for (const [id, task] of Object.entries(layer.tasks ?? {})) {
      visit(task, [...path, 'tasks', id]);
      use(task?.verify?.retries, [...path, 'tasks', id, 'verify', 'retries'], 'Retries');
    }
    for (const [id, member] of Object.entries(layer.members ?? {})) {
      visit(member, [...path, 'members', id]);
      member?.turns?.forEach((turn, index) => {
        const turnPath = [...path, 'members', id, 'turns', index];
        visit(turn, turnPath);
        turn.do.forEach((step, position) => visit(step, [...turnPath, 'do', position]));
      });
    }
  }

  visitLayer(source, root);
  source.variants?.forEach((variant, index) => {
    visit(variant, [...root, 'variants', index]);
    visitLayer(variant, [...root, 'variants', index]);
  });
  return [...used];
}

const isCount = (option: Scalar) =>
  typeof option === 'number' && Number.isInteger(option) && option >= 0 && option <= 1000;
const FITS = {
  Count: isCount,
  Retries: (option: Scalar) => option === 'unlimited' || isCount(option),
  Delivery: (option: Scalar) => option === 'turn-boundary' || option === 'between-steps',
};

/** Every way to choose options for the given params. */
export function combinations(lesson: Lesson, params: string[]): Table<Scalar>[] {
  return params.reduce<Table<Scalar>[]>(
    (partial, param) =>
      partial.flatMap((set) => lesson.params![param]!.map((option) => ({ ...set, [param]: option }))),
    [{}],
  );
}
