import { expect, test } from 'vitest';
import { reword, starterIn } from '../../src/editor/starters/translate.ts';
import chinese from '../../src/editor/starters/zh-CN.json';
import { explore } from '../../src/explore/search.ts';
import { STARTER_NAMES, STARTERS } from '../../src/lesson/starters/index.ts';
import { play } from '../../src/run/run.ts';
import { load } from '../support/lesson-text.js';

const codeIn = (text) => text.match(/`[^`]+`/g);

test('the Chinese table has all the prose of the starters and no other, and quotes the same code', () => {
  const prose = new Set();
  for (const text of Object.values(STARTERS)) reword(text, (piece) => void prose.add(piece));
  expect(Object.keys(chinese).sort()).toEqual([...prose].sort());
  expect(Object.values(chinese).map(codeIn)).toEqual(Object.keys(chinese).map(codeIn));
});

test.each(STARTER_NAMES)('%s is the same team in Chinese, and is left as it is in English', async (name) => {
  const text = await starterIn('zh-CN', name);
  const [translated, original] = [load(text), load(STARTERS[name])];
  expect(translated.title).toBe(chinese[original.title]);
  expect(explore(play(translated).model)).toEqual(explore(play(original).model));
  expect(text).toContain('\n# expect:\n#   - reaches: [pass]\n');
  expect(await starterIn('en', name)).toBe(STARTERS[name]);
});
