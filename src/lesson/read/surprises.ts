// Valid YAML that is read otherwise than its author most likely meant.
import type { Scalar } from 'yaml';
import type { Problem } from '../../model/problem.ts';
import { shortened } from '../suggest.ts';

const PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
const NUMBER_OR_COLOUR = /^#(?:\d|(?:[\da-f]{3}){1,2}\b)/i;
const SENTENCE_END = /[.!?。！？]\s*$/;

/** `comment` is the one that follows the value on its line, or else empty. */
export function surpriseIn(
  { value, source, type }: Scalar.Parsed,
  comment: string,
  prose: boolean,
): Problem | undefined {
  if (type !== 'PLAIN') return undefined;
  if (typeof value === 'number' && !PLAIN_DECIMAL.test(source))
    return { code: 'surprise.respelt', spelt: shortened(source), number: String(value) };
  const lost = shortened(comment.trimEnd());
  if (source === '') return /^#[^\s#]/.test(comment) ? { code: 'surprise.onlyComment', lost } : undefined;
  const isCut = prose ? goesOn(source, comment) : NUMBER_OR_COLOUR.test(comment);
  return typeof value === 'string' && isCut ? { code: 'surprise.cutShort', lost } : undefined;
}

/** Whether the comment reads like the rest of the sentence. */
function goesOn(words: string, comment: string): boolean {
  if (/^#(?:[^\s#]| \d)/.test(comment)) return true;
  return /^# \P{Lu}/u.test(comment) && SENTENCE_END.test(comment) && !SENTENCE_END.test(words);
}
