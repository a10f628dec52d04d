// What can be undone in a draft, and what is folded. The tab keeps them while the author is on another page.
import { historyField } from '@codemirror/commands';
import { foldState } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { Records } from '../page/storage.ts';

const FIELDS = { history: historyField, folds: foldState };

const records = new Records({
  name: 'undo',
  version: 1,
  area: 'sessionStorage',
  isValid: (value): value is { doc: string } => typeof value.doc === 'string',
});

export function keepHistory(draft: string, state: EditorState): void {
  records.write(draft, state.toJSON(FIELDS) as { doc: string });
}

export function dropHistory(draft: string): void {
  records.remove(draft);
}

/** A history fits only the text that it was kept with, which another tab may have changed since. */
export function stateWithHistory(draft: string, text: string, extensions: Extension): EditorState {
  const fresh = EditorState.create({ doc: text, extensions });
  const kept = records.read(draft);
  if (!('value' in kept) || kept.value.doc !== fresh.doc.toString()) return fresh;
  try {
    return EditorState.fromJSON(kept.value, { extensions }, FIELDS);
  } catch {
    return fresh;
  }
}
