import { expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { lessonText } from '../support/lesson-text.js';
import { lessonFolders, loadMarked, problemsAt } from './loading.js';

const top = (keys) => lessonText(`members: { ann: { knows: { field: 1 } } }\n${keys}`);
const step = (text, keys = '') =>
  lessonText(`members: { ann: { knows: { field: 1 }, turns: [{ do: [${text}] }] } }\n${keys}`);

test.each([
  [step('set: { a: ▸$feild }'), 'the fact `feild` is used but never supplied; did you mean `field`?'],
  [step('{ work: a, if: { knows: ▸other } }'), 'label it under `text.en.facts`'],
  [step('read: { a: ▸api }'), 'the file `api`'],
  [top('goal: { passed: ▸preview }'), 'the check `preview`'],
  [top('truth: { ▸feild: 1 }'), 'did you mean `field`?'],
  [top('expect: [{ that: { ▸knows:ann:feild: null } }]'), 'did you mean `field`?'],
  [top('text: { en: { members: { ▸anne: Anne } } }'), 'did you mean `ann`?'],
  [top('params: { p: [one] }\ntext: { en: { options: { p: { ▸onne: One } } } }'), 'did you mean `one`?'],
  [top('text: { ▸zh: {} }'), 'zh-CN'],
  [top('closing: ▸the-end\ntext: { en: { say: {} } }'), 'has no `the-end`'],
  [top('story: [{ id: hello }]\ntext: { en: { say: { ▸helo: Hi } } }'), 'did you mean `hello`?'],
  [top('files: { a: Hello, ▸world }'), 'holds a comma'],
])('%j warns: %s', (marked, message) => {
  expect(loadMarked(marked).warnings).toEqual(problemsAt(marked, [message]));
});

test('a label says that a file is missing on purpose', () => {
  expect(loadMarked(step('read: { a: api }', 'text: { en: { files: { api: The API } } }')).warnings).toEqual(
    [],
  );
});

test.each(lessonFolders)('%s has no warnings', (folder) => {
  expect(readLesson(folder).warnings).toEqual([]);
});
