// CodeMirror, set up for lessons. Tab is left unbound, so that it moves the focus as it does everywhere.
import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, foldKeymap } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import type { ChangeSpec, Extension, Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { JsonSchema } from '@valibot/to-json-schema';
import { completionsAfter } from './completion.ts';
import type { Finding } from './examine.ts';
import { folding } from './folding.ts';
import { lighting } from './lighting.ts';
import { look } from './look.ts';

export type WordedFinding = Finding & { message: string };

const WORD = /[^\s,:[\]{}'"#]*/;

/**
 * Dictation and text expanders type several lines at once. Left to the browser, those are read back from the page,
 * and CodeMirror then drops the line break where the lines that are scrolled out of sight end.
 */
const linesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data?.includes('\n')) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input', scrollIntoView: true });
    return true;
  },
});

/** `data` gives the lesson as far as it could be read. */
export function lessonEditing(data: () => unknown, schema: () => JsonSchema): Extension {
  const complete: CompletionSource = (context) => {
    const { from, text } = context.matchBefore(WORD)!;
    const before = context.state.sliceDoc(0, from);
    // Unasked, the list opens at a word or for a value; on a fresh line it would take the arrow keys.
    if (!context.explicit && !text && !before.endsWith(': ')) return null;
    const options = completionsAfter(before, data(), schema());
    return { from, options, validFor: new RegExp(`^${WORD.source}$`) };
  };
  return [
    yaml(),
    lineNumbers(),
    lintGutter(),
    folding,
    history(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    // Nothing is selected until an arrow key asks for it, so Enter after a typed value starts a new line.
    autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...foldKeymap, ...searchKeymap]),
    EditorView.lineWrapping,
    linesAtOnce,
    lighting,
    look,
  ];
}

/** Marks the word at which a finding points. The text may have become shorter since it was checked. */
export function diagnosticOf(doc: Text, { line, column, message, severity }: WordedFinding): Diagnostic {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const { length } = WORD.exec(doc.sliceString(from, end))![0];
  return {
    from,
    to: Math.min(from + Math.max(length, 1), end),
    message,
    severity: severity === 'warning' ? 'warning' : 'error',
  };
}

/** Replaces only the stretch that differs, so that the cursor, the scroll and the folds outside it stay. */
export function changeInto(doc: Text, wanted: string): ChangeSpec {
  const text = doc.toString();
  const shorter = Math.min(text.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === wanted[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  return { from: head, to: text.length - tail, insert: wanted.slice(head, wanted.length - tail) };
}
