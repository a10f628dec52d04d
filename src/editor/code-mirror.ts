// CodeMirror, set up for lessons. Tab is left unbound, so that it moves the focus as it does everywhere.
import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JsonSchema } from '@valibot/to-json-schema';
import { completionsAfter } from './completion.ts';
import type { Finding } from './examine.ts';

export type WordedFinding = Finding & { message: string };

const WORD = /[^\s,:[\]{}'"#]*/;

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--accent)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--good)' },
  { tag: [tags.labelName, tags.typeName], color: 'var(--member-0)' },
  { tag: [tags.comment, tags.punctuation, tags.meta], color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': {
    font: "0.93em / 1.55 ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace",
  },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--well)', color: 'var(--muted)' },
  '.cm-tooltip': { border: '1px solid var(--rule)', background: 'var(--card)', maxWidth: 'min(36em, 90vw)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--card)' },
});

/** `data` gives the lesson as far as it could be read. */
export function lessonEditing(data: () => unknown, schema: () => JsonSchema): Extension {
  const complete: CompletionSource = (context) => {
    const { from, text } = context.matchBefore(WORD)!;
    const before = context.state.sliceDoc(0, from);
    // Unasked, the list opens at a word or for a value; on a fresh line it would take the next Enter.
    if (!context.explicit && !text && !before.endsWith(': ')) return null;
    const options = completionsAfter(before, data(), schema());
    return { from, options, validFor: new RegExp(`^${WORD.source}$`) };
  };
  return [
    yaml(),
    lineNumbers(),
    lintGutter(),
    history(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ override: [complete], icons: false }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    syntaxHighlighting(colours),
    theme,
  ];
}

/** Marks the word at which a finding points. The text may have become shorter since it was checked. */
export function diagnosticOf(doc: Text, { line, column, message, severity }: WordedFinding): Diagnostic {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const { length } = WORD.exec(doc.sliceString(from, end))![0];
  return { from, to: Math.min(from + Math.max(length, 1), end), message, severity };
}
