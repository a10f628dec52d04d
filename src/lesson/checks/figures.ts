// A figure may name only what its own run has, and an article only the figures that there are.
import { stepsOf } from '../../model/mentions.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import { setUp, storyOf } from '../setup.ts';
import { noSuch } from '../suggest.ts';
import type { Figure, Lesson } from '../types.ts';
import { checkSettings } from './params.ts';
import type { Report } from './report.ts';
import type { Structures } from './structures.ts';

const FENCE = /^\s*(?:```|~~~)/;
const CODE = /`[^`]*`/g;
const TARGET = /\]\(#figure=([^\s()]*)\)/;

export function checkFigures(report: Report, lesson: Lesson, structures: Structures): void {
  const { figures = {}, text = {} } = lesson;
  for (const [id, figure] of Object.entries(figures))
    checkFigure(report, lesson, structures, figure, ['figures', id]);
  for (const [language, words] of Object.entries(text)) {
    for (const part of ['article', 'notes'] as const)
      checkMarkdown(report, words[part] ?? '', Object.keys(figures), ['text', language, part]);
  }
}

/** Whether the run reaches these moments, and in this order, is found by playing it. */
function checkFigure(
  report: Report,
  lesson: Lesson,
  structures: Structures,
  figure: Figure,
  path: Path,
): void {
  const known = report.errors;
  if (figure.scenario)
    report.expect('scenario', figure.scenario, Object.keys(lesson.scenarios ?? {}), [...path, 'scenario']);
  checkSettings(report, lesson, figure.set, [...path, 'set']);
  if (report.errors > known) return;

  const setup = setUp(lesson, figure);
  const { model } = structures.build(setup, path);
  const turns = Object.values(model.members).flatMap((member) => member.turns);
  const named = [...storyOf(lesson, setup.scenario), ...turns, ...stepsOf(model)];
  const moments = new Set(['start', 'end', ...named.flatMap(({ id }) => id ?? [])]);
  for (const end of ['from', 'to'] as const) {
    const place = figure[end];
    if (place) report.expect('moment', place.replace(/:\d+$/, ''), moments, [...path, end]);
  }
  figure.members?.forEach((member, index) =>
    report.expect('member', member, Object.keys(model.members), [...path, 'members', index]),
  );
}

/** Goes by lines, which the Markdown parser does not keep, so that a problem can name its own. */
function checkMarkdown(report: Report, markdown: string, ids: string[], path: Path): void {
  const lines = markdown.split('\n');
  let [isCode, count] = [false, 0];
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) isCode = !isCode;
    const [target, id = ''] = (!isCode && TARGET.exec(line.replace(CODE, ''))) || [];
    if (!target) continue;
    const place = [...path, index];
    const isParagraph = !lines[index - 1]?.trim() && !lines[index + 1]?.trim();
    if (++count > LIMITS.figures) return report.add(place, overLimit('figures'));
    if (!ids.includes(id)) report.add(place, () => noSuch('figure', id, ids));
    else if (!isParagraph || !line.startsWith('![') || !line.trimEnd().endsWith(target))
      report.warn(place, { code: 'figure.notAlone', id });
  }
}
