import { isTable, own, type Table } from '../model/json.ts';
import type { SourceFile } from './decode.ts';
import { LIMITS, overLimit } from './limits.ts';
import { parse, tidy, type Finding, type Parsed } from './parse.ts';
import { LessonError, type LocatedProblem, type ProblemAtPath } from './problem.ts';
import type { Lesson } from './types.ts';
import { findProblems } from './validate.ts';

/** The files that stand beside `lesson.yaml` for one language. */
export interface Translation {
  labels?: SourceFile;
  article?: SourceFile;
}

export interface Loaded {
  lesson: Lesson;
  /** What is allowed but probably a mistake, such as a fact that nothing supplies. */
  warnings: LocatedProblem[];
  /** Finds the place of a problem that shows only later, such as an expectation that is not met. */
  locate: (problem: ProblemAtPath) => LocatedProblem;
}

/** Reads a lesson, in one file or with its translations beside it. Throws a LessonError with every problem. */
export function loadLesson(
  file: SourceFile,
  translations: Table<Translation> = {},
): Loaded & Pick<Parsed, 'lineOf'> {
  const main = parse(file);
  if (main.data === null) throw new LessonError([main.locate({ path: [], problem: { code: 'file.empty' } })]);
  const attached = new Map<unknown, Parsed>();
  const texts: Table<unknown> = {};
  for (const [language, { labels, article }] of Object.entries(translations)) {
    const parsed = labels && parse(labels, true);
    if (parsed) attached.set(language, parsed);
    const data = parsed?.data ?? {};
    texts[language] = isTable(data) && article ? { ...data, article: tidy(article.text).normalize() } : data;
  }

  const locate = (problem: ProblemAtPath): LocatedProblem => {
    const [root, language, key, line = 0] = problem.path;
    // A path into Markdown ends with the index of a line.
    const article = root === 'text' && key === 'article' && own(translations, String(language))?.article;
    if (article) return { file: article.name, line: Number(line) + 1, column: 1, problem: problem.problem };
    const beside = root === 'text' && attached.get(language);
    return beside ? beside.locate({ ...problem, path: problem.path.slice(2) }) : main.locate(problem);
  };
  const merges = isTable(main.data) && Object.keys(texts).length > 0;
  const data = merges ? withTexts(main.data as Table<unknown>, texts) : main.data;
  // A slip in spelling, such as a curly quote, explains whatever else is wrong in its place.
  const slips = [main, ...attached.values()].flatMap((parsed) => parsed.slips);
  const explained = new Set(slips.filter(({ warning }) => !warning).map(placeOf));
  const found = findProblems(data)
    .map((problem) => ({ ...locate(problem), warning: problem.warning }))
    .filter((problem) => !explained.has(placeOf(problem)));

  const all = [...slips, ...found].sort(
    (a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
  );
  const [problems, warnings] = [listed(all, false), listed(all, true)];
  if (problems.length > 0) throw new LessonError(problems, warnings);
  return { lesson: data as Lesson, warnings, locate, lineOf: main.lineOf };
}

const placeOf = ({ file, line, column }: LocatedProblem) => `${file}:${line}:${column}`;

function listed(all: Finding[], warnings: boolean): LocatedProblem[] {
  return all
    .filter(({ warning = false }) => warning === warnings)
    .slice(0, LIMITS.problems + 1)
    .map(({ file, line, column, problem }, index) => ({
      file,
      line,
      column,
      problem: index < LIMITS.problems ? problem : overLimit('problems'),
    }));
}

function withTexts(lesson: Table<unknown>, texts: Table<unknown>): Table<unknown> {
  return { ...lesson, text: { ...(isTable(lesson.text) && lesson.text), ...texts } };
}
