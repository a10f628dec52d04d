import { foldable } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { folding } from '../../src/editor/folding.ts';

test.each([
  ['a:\n  b: 1\n# note\n\n  c: 2\n\n# next\nd: 3', '\n  b: 1\n# note\n\n  c: 2'],
  ['a:\n- b\n- c\nd: 3', '\n- b\n- c'],
  ['a:\n  - {\n      b: [,\n    }\n  - c\nd: 3', '\n  - {\n      b: [,\n    }\n  - c'],
  ['a: 1\nb: 2', null],
  ['# note\n  a: 1', null],
])('the first line of %j folds %j', (doc, hidden) => {
  const range = foldable(EditorState.create({ doc, extensions: folding }), 0, doc.indexOf('\n'));
  expect(range && doc.slice(range.from, range.to)).toBe(hidden);
});
