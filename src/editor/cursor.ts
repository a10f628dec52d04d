// Where in a lesson's structure the cursor stands, while the text around it is half written.
import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Path } from '../lesson/problem.ts';

interface Cursor {
  /** Of the value that is being written, or that would hold the key. */
  path: Path;
  /** Whether a key may stand here, and the keys that are known to stand beside it. */
  beside?: string[];
}

const MARK = 'the-cursor';
/** A lesson written on one line would take too long to parse between keys. */
const LONGEST = 10_000;

/** `before` is the text up to the word that is being typed. */
export function cursorAfter(before: string): Cursor | undefined {
  const outline = outlineOf(before);
  if (outline.length > LONGEST) return undefined;
  const isValue = /: +$/.test(outline);
  let cursor: Cursor | undefined;
  visit(parseDocument(outline + (isValue ? MARK : `${MARK}: 0`)), {
    Scalar(_, { value }, ancestors) {
      if (value !== MARK) return;
      const path = ancestors.flatMap((node, depth): Path => {
        if (isSeq(node)) return [node.items.indexOf(ancestors[depth + 1])];
        return isPair(node) ? [keyOf(node)] : [];
      });
      const map = ancestors.at(-2);
      const beside = isMap(map) ? map.items.map(keyOf).filter((key) => key !== MARK) : [];
      cursor = isValue ? { path } : { path: path.slice(0, -1), beside };
    },
  });
  return cursor;
}

const keyOf = ({ key }: { key: unknown }) => String(isScalar(key) ? key.value : key);

/** The last line and those that it is nested in. Errors elsewhere cannot mislead, and it is quick to parse. */
function outlineOf(text: string): string {
  const lines = text.split('\n');
  const kept = [lines.pop()!];
  let depth = depthOf(kept[0]!);
  for (const line of lines.reverse()) {
    if (isBlank(line) || depthOf(line) >= depth) continue;
    kept.unshift(line);
    depth = depthOf(line);
  }
  return kept.join('\n');
}

/** Or holds only a comment. */
export const isBlank = (line: string): boolean => /^\s*(#|$)/.test(line);

/** A list may stand at the indentation of its key, so a dash counts as a little more. */
export const depthOf = (line: string): number => /^ *-?/.exec(line)![0].length;
