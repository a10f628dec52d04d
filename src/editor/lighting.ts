// Lights lines of the text, and keeps them in view.
import { foldedRanges, foldState } from '@codemirror/language';
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

const LIT = Decoration.line({ class: 'cm-lit', attributes: { 'aria-current': 'step' } });

const setLit = StateEffect.define<number[]>();

/** A position on each lit line. */
const lit = StateField.define<number[]>({
  create: () => [],
  update: (positions, { effects, changes }) =>
    effects.find((effect) => effect.is(setLit))?.value ?? positions.map((at) => changes.mapPos(at)),
});

/** A line inside a fold is shown by the line that the fold hangs on. */
function shownAt(state: EditorState, position: number): number {
  let shown = position;
  foldedRanges(state).between(position, position, (from) => void (shown = Math.min(shown, from)));
  return state.doc.lineAt(shown).from;
}

export const lighting: Extension = [
  lit,
  EditorView.decorations.compute([lit, foldState], (state) => {
    const starts = new Set(state.field(lit).map((position) => shownAt(state, position)));
    return Decoration.set(
      [...starts].map((start) => LIT.range(start)),
      true,
    );
  }),
];

export function light(view: EditorView, lines: number[]): void {
  view.dispatch({ effects: setLit.of(lines.map((line) => view.state.doc.line(line).to)) });
}

/** Scrolls the text alone. CodeMirror's own way would scroll the page too, away from the player. */
export function reveal(view: EditorView, line: number): void {
  const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight)
    view.scrollDOM.scrollTo({ top: top - clientHeight / 2 });
}
