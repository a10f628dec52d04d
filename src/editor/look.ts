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
  '.cm-panels': { borderColor: 'var(--line)', background: 'var(--well)', color: 'var(--ink)' },
  '.cm-panel.cm-search': { padding: '0.3em 2em 0.3em 0.85em' },
  '.cm-panel.cm-search label, .cm-dialog label': { display: 'inline-block', fontSize: 'var(--small)' },
  '.cm-panel.cm-search [name=close]': { padding: '0.2em 0.5em', fontSize: '1.2em' },
  // It would select every match, and this editor has one cursor.
  '.cm-panel.cm-search [name=select]': { display: 'none' },
  '.cm-textfield, .cm-button, .cm-button:active': {
    border: '1px solid var(--rule)',
    borderRadius: '0.4em',
    background: 'var(--card)',
    color: 'var(--ink)',
    fontSize: 'var(--small)',
  },
  '.cm-textfield': { maxWidth: '38%' },
  '.cm-textfield::placeholder': { color: 'var(--muted)' },
  '.cm-panel input': { verticalAlign: 'middle' },
  '.cm-searchMatch': { background: 'var(--warn-well)' },
  '.cm-searchMatch-selected': { outline: '2px solid var(--stale)' },
  '.cm-tooltip': { border: '1px solid var(--rule)', background: 'var(--card)', maxWidth: 'min(36em, 90vw)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--card)' },
});

export const look: Extension = [syntaxHighlighting(colours), theme];
