// What the page and the terminal both say of a search.
import type { Growth, SearchResult } from '../explore/result.ts';
import type { Messages } from '../locale/compiled/verdict.js';
import { join, type Sentence } from '../locale/sentence.ts';
import type { Labels } from './labels.ts';

export type VerdictWords = Messages;

/** That a search proves nothing, what ended it, and what grows. There is nothing to say of a complete one. */
export function tellCut(
  { cut, grows = [] }: Pick<SearchResult, 'cut' | 'grows'>,
  labels: Labels,
  words: VerdictWords,
): Sentence {
  if (!cut) return [];
  const things = labels.list(grows.map((growth) => nameGrowth(growth, labels, words)));
  const advice = grows.length > 0 ? words.grows.parts({ things, count: grows.length }) : words.ordersGrow;
  return join([words.cuts[cut], words.noProof, advice], labels.phrases.between.sentences);
}

function nameGrowth(growth: Growth, labels: Labels, { growths }: VerdictWords): Sentence {
  if (growth.kind === 'file') return growths.file.parts({ file: labels.file(growth.name) });
  const member = labels.member(growth.member);
  if (growth.kind === 'mailbox') return growths.mailbox.parts({ member });
  return growths[growth.kind].parts({ member, fact: labels.fact(growth.name) });
}
