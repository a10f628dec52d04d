// Folds by indentation. The YAML grammar ends a fold early at brackets that span lines, and this holds in a broken text too.
import { foldGutter, foldService } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { depthOf, isBlank } from './cursor.ts';

/** From the end of a line to the end of the last line that is nested in it. */
function nestedIn({ doc }: EditorState, start: number): { from: number; to: number } | null {
  const head = doc.lineAt(start);
  if (isBlank(head.text)) return null;
  let to = head.to;
  for (let number = head.number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    if (isBlank(line.text)) continue;
    if (depthOf(line.text) <= depthOf(head.text)) break;
    to = line.to;
  }
  return to > head.to ? { from: head.to, to } : null;
}

export const folding: Extension = [foldService.of(nestedIn), foldGutter({ openText: '▾', closedText: '▸' })];
