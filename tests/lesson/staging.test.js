// Choices, reasons, advice, the main path, the scene, figures, headlines and contents.
import { describe, expect, test } from 'vitest';
import { unsoundFigures } from '../../src/grade/figures.ts';
import { loadLesson } from '../../src/lesson/load.ts';
import { worded } from '../../src/narrate/english.ts';
import { lessonText } from '../support/lesson-text.js';
import { expectTranslated } from '../support/problems.js';
import { errorOf, expectProblems, loadMarked, problemsAt } from './loading.js';

const top = (keys) =>
  lessonText(`params: { size: [1, 2] }
members:
  ann:
    knows: { field: 1 }
    turns:
      - do:
          - { id: wrote, write: { page: $field } }
          - { id: skipped, if: { equal: [1, 2] }, work: rest }
          - { id: rested, only: { size: 2 }, work: rest }
scenarios:
  plain: { story: [{ id: hello }] }
  other: { model: { members: { bob: { turns: [{ do: [{ id: slept, work: rest }] }] } } } }
${keys}`);
const WAYS = '[{ say: A, scenario: plain }, { say: B, set: { size: 2 } }]';
const choice = (keys) => top(`story: [{ id: a, choice: { ${keys} } }]`);
const way = (keys) => choice(`say: Q, options: [{ say: A, scenario: plain }, ${keys}]`);
const figure = (keys) => top(`figures: { one: { ${keys} } }`);

test.each([
  [choice(`say: ▸"{knows:anne:field}", options: ${WAYS}`), 'no member `anne`'],
  [choice(`say: Q, by: ▸anne, options: ${WAYS}`), 'did you mean `ann`?'],
  [choice('say: Q, options: ▸[{ say: A, scenario: plain }]'), 'at least two ways'],
  [way('▸{ say: B }'), 'changes nothing'],
  [way('▸{ say: B, set: {} }'), 'changes nothing'],
  [way('▸{ say: B, scenario: plain }'), 'where way 1 does'],
  [way('{ say: B, scenario: ▸othre }'), 'did you mean `other`?'],
  [way('{ say: B, set: { ▸sise: 1 } }'), 'no param `sise`'],
  [way('{ say: B, set: { size: ▸3 } }'), 'no option `3`'],
  [way('{ say: ▸"{nothing}", scenario: other }'), 'no probe `nothing`'],
  [top('story: [{ id: a, ask: { say: Q, about: goal, options: [], why: ▸"{gaol}" } }]'), 'no probe `gaol`'],
  [top('advice: ▸"{idle:anne}"'), 'no member `anne`'],
  [top('advice: [{ if: { ▸gaol: true }, say: A }]'), 'no probe `gaol`'],
  [top('path: [plain, ▸othre]'), 'no scenario `othre`'],
  [top('path: [{ challenge: ▸mend }]'), 'no challenge `mend`'],
  [top('scene: { board: ▸table }'), 'use one of: graph, columns, conveyor'],
  [top('scene: { files: { ▸paeg: code } }'), 'did you mean `page`?'],
  [top('scene: { hide: { files: [▸field] } }'), 'no file `field`'],
  [top('  third: { scene: { hide: { facts: [▸page] } } }'), 'no fact `page`'],
  [figure('scenario: ▸othre'), 'no scenario `othre`'],
  [figure('set: { size: ▸3 }'), 'no option `3`'],
  [figure('from: ▸slept'), 'no moment `slept`'],
  [figure('to: ▸rested'), 'no moment `rested`'],
  [figure('from: ▸wrote:soon'), 'no moment `wrote:soon`'],
  [figure('scenario: other, to: ▸hello'), 'no moment `hello`'],
  [figure('members: [ann, ▸bob]'), 'no member `bob`'],
  [top('text: { en: { notes: ▸"![A](#figure=one)" } }'), 'no figure `one`'],
])('case %# is refused', (marked, message) => expectProblems(marked, message));

test.each([
  [top('text: { en: { headlines: { ▸helo: Hi } } }'), 'did you mean `hello`?'],
  [top('advice: tip\ntext: { en: { say: { tip: A }, headlines: { ▸tip: A } } }'), 'never shown'],
  [top('text: { en: { contents: { ▸paeg: A } } }'), 'did you mean `page`?'],
  [top('advice: ▸tip\ntext: { en: { say: {} } }'), 'has no `tip`'],
  [way('{ say: ▸stay, scenario: other }') + '\ntext: { en: { say: {} } }', 'has no `stay`'],
])('case %# is warned of', (marked, message) => {
  expect(loadMarked(marked).warnings).toEqual(problemsAt(marked, [message]));
});

test('a lesson that uses every one of these keys has no warnings', () => {
  const { warnings } = loadMarked(
    top(`story:
  - id: a
    ask: { say: guess, about: goal, options: [true, false], why: because }
    choice: { say: which, by: ann, options: [{ say: go, scenario: other }, { say: stay, set: { size: 2 } }] }
closing: over
advice: tip
path: [plain, other]
scene: { board: columns, files: { page: code }, hide: { facts: [field], files: [page] } }
figures: { one: { set: { size: 2 }, from: hello:1, to: rested, members: [ann], panels: [files] } }
text:
  en:
    say: { guess: A, because: A, which: A, go: A, stay: A, over: A, tip: A }
    headlines: { a: A, guess: A, which: A, go: A, over: A }
    contents: { page: A }
    article: "![A](#figure=one)"`),
  );
  expect(warnings).toEqual([]);
});

describe('a figure in an article', () => {
  const withArticle = (text) =>
    loadLesson({ name: 'lesson.yaml', text: figure('') }, { en: { article: { name: 'en.md', text } } });

  test('must be declared, and is reported on its own line', () => {
    expect(errorOf(() => withArticle('Words.\n\n![A](#figure=onne)\n')).problems).toEqual([
      { file: 'en.md', line: 3, column: 1, message: 'no figure `onne`; did you mean `one`?' },
    ]);
  });

  test.each(['See ![A](#figure=one)', '![A](#figure=one)\nWords.', '[A](#figure=one)'])(
    'is not shown in %j, which is warned of',
    (text) => {
      const { warnings } = withArticle(text);
      expectTranslated(...warnings);
      expect(warnings).toMatchObject([{ file: 'en.md', line: 1, problem: { code: 'figure.notAlone' } }]);
    },
  );

  test.each(['`![A](#figure=ID)`', '```\n![A](#figure=ID)\n```'])('is only quoted in %j', (text) => {
    expect(withArticle(text).warnings).toEqual([]);
  });
});

test.each([
  [figure('from: ▸skipped'), ['never reaches `skipped`']],
  [figure('to: ▸skipped'), ['never reaches `skipped`']],
  [figure('from: wrote, to: ▸hello'), ['`hello` comes before `wrote`']],
  [figure('from: hello, to: wrote'), []],
])('playing figure %# finds what its names do not show', (marked, messages) => {
  const { lesson, locate } = loadMarked(marked);
  const problems = unsoundFigures(lesson).map(locate);
  expectTranslated(...problems);
  expect(problems.map(worded)).toEqual(problemsAt(marked, messages));
});
