// YAML or JSON text to data, keeping the way back from any path to its line and column.
import { LineCounter } from 'yaml';
import type { Problem } from '../model/problem.ts';
import type { SourceFile } from './decode.ts';
import { LIMITS, overLimit } from './limits.ts';
import { atStart, LessonError, type LocatedProblem, type Path, type ProblemAtPath } from './problem.ts';
import { readDocument } from './read/document.ts';
import { lookAlikeIn } from './read/look-alikes.ts';
import { readTree, type Tree } from './read/tree.ts';

export type Finding = LocatedProblem & Pick<ProblemAtPath, 'warning'>;

export interface Parsed {
  data: unknown;
  /** What is wrong with the spelling but did not stop the reading, such as a duplicate key. */
  slips: Finding[];
  locate(found: ProblemAtPath): LocatedProblem;
  /** The line on which the last key or item of the path is written. */
  lineOf: (path: Path) => number;
}

/** Without a byte order mark, and with one kind of line end. Lines and columns stay as an editor shows them. */
export function tidy(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** `allProse` is for a translation, which holds nothing but words for people. */
export function parse({ name, text }: SourceFile, allProse = false): Parsed {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes)
    throw new LessonError([atStart(name, overLimit('bytes'))]);
  const lines = new LineCounter();
  const at = (offset: number, problem: Problem): LocatedProblem => {
    const { line, col } = lines.linePos(offset);
    return { file: name, line, column: col, problem };
  };
  const fail = (offset: number, problem: Problem): never => {
    throw new LessonError([at(offset, problem)]);
  };

  const slips: Finding[] = [];
  const tidied = tidy(text);
  const comment = /[ \t]*(#.*)/y;
  const tree = readTree(readDocument(tidied, lines.addNewLine, fail), allProse, {
    fail,
    note: (offset, problem, warning) => slips.push({ ...at(offset, problem), warning }),
    lineOf: (offset) => lines.linePos(offset).line,
    commentAt(offset) {
      comment.lastIndex = offset;
      return comment.exec(tidied)?.[1] ?? '';
    },
  });
  return {
    data: tree.data,
    slips,
    lineOf: (path) => lines.linePos(find(tree, { path, atKey: true }).offset).line,
    locate(found) {
      const { problem } = found;
      const { offset, word } = find(tree, found);
      // A look-alike is a likely cause only in the very word that the problem is about.
      const lookAlike = word && quotes(problem, word.slice(0, 20)) && lookAlikeIn(word);
      return at(offset, lookAlike ? { code: 'yaml.withLookAlike', cause: problem, lookAlike } : problem);
    },
  };
}

function quotes({ code: _code, ...args }: Problem, text: string): boolean {
  return Object.values<string | number | Problem>(args).some((value) =>
    typeof value === 'object' ? quotes(value, text) : String(value).includes(text),
  );
}

/** The start and the text of the node at the path, or of the nearest one above it that exists. */
function find(
  root: Tree,
  { path, atKey }: Omit<ProblemAtPath, 'problem'>,
): { offset: number; word?: string } {
  let tree = root;
  for (const [depth, part] of path.entries()) {
    const child = tree.children?.get(String(part));
    if (!child) return { offset: tree.offset };
    if (atKey && depth === path.length - 1)
      return { offset: child.keyOffset ?? child.offset, word: String(part) };
    tree = child;
  }
  const word = typeof tree.data === 'string' ? tree.data : tree.children?.keys().next().value;
  return { offset: tree.offset, word };
}
