// Characters that input methods, word processors and web pages put in place of YAML's own.
import type { Problem } from '../../model/problem.ts';

const LOOK_ALIKES: [RegExp, Problem][] = [
  [/^ *\t/, { code: 'lookAlike.tab' }],
  [/^ *```/, { code: 'lookAlike.fence' }],
  [/[：﹕]/, { code: 'lookAlike.colon' }],
  [/[“”‘’„＂]/, { code: 'lookAlike.quotes' }],
  [/[，、]/, { code: 'lookAlike.comma' }],
  [/[【】［］｛｝]/, { code: 'lookAlike.brackets' }],
  [/^\s*[–—－•]\s/, { code: 'lookAlike.dash' }],
  [/[\u00a0\u3000]/, { code: 'lookAlike.space' }],
  [/[\u200b\u2060\ufeff]/, { code: 'lookAlike.invisible' }],
  [/^\s*\/\//, { code: 'lookAlike.slashes' }],
];

/** Names the look-alike in a word or a line, with its remedy. */
export function lookAlikeIn(text: string): Problem | undefined {
  return LOOK_ALIKES.find(([pattern]) => pattern.test(text))?.[1];
}

/** Why a key without quotes cannot be what its author meant. `bare` is a key with no colon after it. */
export function slipInKey(key: string, bare: boolean): Problem | undefined {
  if (/^[“‘„＂\u00a0\u3000\u200b\u2060\ufeff]|^[–—－•]\s/.test(key)) return lookAlikeIn(key.slice(0, 2));
  if (!bare) return undefined;
  return key.includes(':') ? { code: 'yaml.noSpace' } : lookAlikeIn(key);
}

/** Why a value without quotes could mean two things. Both readings are valid YAML, so nothing else would tell. */
export function slipInValue(value: string, inBrackets: boolean): Problem | undefined {
  const curly = /^(?:[“”„][^“”]*[“”]|[‘’][^‘’]*’)$/.test(value);
  const cause = curly ? lookAlikeIn('“') : inBrackets && value.includes('，') && lookAlikeIn('，');
  return cause ? { code: 'yaml.ambiguous', lookAlike: cause } : undefined;
}
