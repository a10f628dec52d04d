// The limits that can be read off a lesson as it is written.
import { own } from '../../model/json.ts';
import type { WordedLimit } from '../../model/problem.ts';
import { LIMITS, overLimit } from '../limits.ts';
import type { Path } from '../problem.ts';
import type { Lesson } from '../types.ts';
import { weightOf } from './origins.ts';
import type { Report } from './report.ts';

/** Says whether all the limits are kept. */
export function checkSizes(report: Report, lesson: Lesson): boolean {
  const { params = {}, scenarios = {}, challenges = {}, expect = [], tables = [], text = {} } = lesson;
  let kept = true;
  function bound(limit: WordedLimit, count: number, path: Path): void {
    if (count <= LIMITS[limit]) return;
    report.add(path, overLimit(limit));
    kept = false;
  }

  bound('params', Object.keys(params).length, ['params']);
  for (const [param, options] of Object.entries(params)) bound('options', options.length, ['params', param]);
  bound('scenarios', Object.keys(scenarios).length, ['scenarios']);
  bound('challenges', Object.keys(challenges).length, ['challenges']);
  for (const [id, challenge] of Object.entries(challenges))
    bound('challengeSize', weightOf(challenge), ['challenges', id]);
  bound('expectations', expect.length, ['expect']);
  bound('languages', Object.keys(text).length, ['text']);
  bound('tables', tables.length, ['tables']);
  bound('figures', Object.keys(lesson.figures ?? {}).length, ['figures']);
  bound('stops', lesson.path?.length ?? 0, ['path']);

  const optionsOf = (param = '') => own(params, param)?.length ?? 1;
  tables.forEach(({ rows, columns, show }, index) => {
    const runs = (typeof rows === 'string' ? optionsOf(rows) : rows.length) * optionsOf(columns);
    bound('cells', runs * Math.max(show.length, 1), ['tables', index]);
  });

  const stories = Object.entries(scenarios).map(
    ([id, scenario]) => [scenario?.story, ['scenarios', id]] as const,
  );
  for (const [story = [], root] of [[lesson.story, []] as const, ...stories]) {
    bound('beats', story.length, [...root, 'story']);
    bound('plays', story.flatMap(({ play = [] }) => play).length, [...root, 'story']);
    story.forEach(({ choice }, index) =>
      bound('options', choice?.options.length ?? 0, [...root, 'story', index, 'choice', 'options']),
    );
  }

  for (const [language, words] of Object.entries(text)) {
    for (const [file, contents] of Object.entries(words.contents ?? {})) {
      const templates = typeof contents === 'string' ? [contents] : Object.values(contents);
      const longest = most(templates, ({ length }) => length);
      bound('template', longest, ['text', language, 'contents', file]);
    }
    for (const key of ['article', 'notes'] as const) {
      const [markdown, path] = [words[key] ?? '', ['text', language, key]];
      bound('markdown', markdown.length, path);
      if (markdown.length > LIMITS.markdown) continue;
      bound('markdownNesting', most(markdown.split('\n'), depthOf), path);
      bound('markdownMarks', most(markdown.split(/\n[ \t]*\n/), marksIn), path);
    }
  }
  return kept;
}

const most = (parts: string[], measure: (part: string) => number) =>
  parts.reduce((highest, part) => Math.max(highest, measure(part)), 0);

const marksIn = (paragraph: string) => paragraph.match(/[*_~`[<]/g)?.length ?? 0;

/** An upper bound: each marker opens a level, and two spaces before one may continue another. */
function depthOf(line: string): number {
  const [markers = ''] = /^(?:[ \t]*(?:>|(?:[-+*]|\d+[.)])(?=[ \t])))*/.exec(line) ?? [];
  return markers.replaceAll('\t', '    ').match(/>|[-+*.)]| {2}/g)?.length ?? 0;
}
