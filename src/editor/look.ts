// CodeMirror in the site's colours, which follow light and dark by themselves.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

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
  '.cm-foldGutter span': { padding: '0 0.3em' },
  '.cm-foldPlaceholder': { borderColor: 'var(--rule)', background: 'var(--well)', color: 'var(--ink)' },
  '.cm-lit': { background: 'var(--banner)', boxShadow: 'inset 3px 0 var(--accent)' },
  '.cm-tooltip': { border: '1px solid var(--rule)', background: 'var(--card)', maxWidth: 'min(36em, 90vw)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--card)' },
});

export const look: Extension = [syntaxHighlighting(colours), theme];
