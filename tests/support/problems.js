import { expect } from 'vitest';
import catalogues from '../../src/locale/compiled/all/problems.js';
import { inEnglish } from '../../src/narrate/english.ts';
import { wordProblem } from '../../src/narrate/problems.ts';

/** For `expect(english(action)).toThrow(words)`. */
export const english = (action) => () => inEnglish(action);

export const withMessage = ({ problem, ...rest }) => ({
  ...rest,
  message: wordProblem(problem, catalogues.en),
});

/** Fails unless a worker can post each problem, and it then reads in Chinese with nothing left unfilled. */
export function expectTranslated(...found) {
  for (const { problem } of found) {
    const posted = structuredClone(problem);
    const [en, zh] = ['en', 'zh-CN'].map((language) => wordProblem(posted, catalogues[language]));
    expect(zh).toMatch(/\p{Script=Han}/u);
    expect(zh).not.toBe(en);
    for (const hole of ['undefined', '[object', 'NaN'].filter(
      (word) => !JSON.stringify(problem).includes(word),
    ))
      expect(en + zh).not.toContain(hole);
  }
}
