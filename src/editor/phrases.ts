// CodeMirror's own words, which it looks up by their English. It puts a number in the place of `$`.
import type { Table } from '../model/json.ts';
import type { PageWords } from '../page/words.ts';

export function phrasesOf({ completions, deleted, find, folding }: PageWords['editor']): Table<string> {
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
    Find: find.what,
    Replace: find.with,
    next: find.next,
    previous: find.previous,
    'match case': find.matchCase,
    regexp: find.pattern,
    'by word': find.wholeWords,
    replace: find.replace,
    'replace all': find.replaceAll,
    close: find.close,
    'current match': find.match,
    'on line': find.onLine,
    'replaced match on line $': find.replacedOne({ line: '$' }),
    'replaced $ matches': find.replacedAll({ count: '$' }),
    'Go to line': find.goToLine,
    go: find.go,
  };
}
