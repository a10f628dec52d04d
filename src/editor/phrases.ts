// CodeMirror's own words, which it looks up by their English.
import type { Table } from '../model/json.ts';
import type { PageWords } from '../page/words.ts';

export function phrasesOf({ completions, deleted, folding }: PageWords['editor']): Table<string> {
  return {
    Completions: completions,
    'Selection deleted': deleted,
    'Fold line': folding.fold,
    'Unfold line': folding.unfold,
    unfold: folding.unfold,
    'folded code': folding.hidden,
    'Folded lines': folding.folded,
    'Unfolded lines': folding.unfolded,
    to: folding.to,
  };
}
