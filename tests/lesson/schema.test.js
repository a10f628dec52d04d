import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { lessonJsonSchema } from '../../src/lesson/schema/json-schema.ts';
import keyWords from '../../src/locale/compiled/all/keys.js';
import { play } from '../../src/run/run.ts';
import { EXAMPLE, examplePath, exampleText, load } from '../support/lesson-text.js';
import { lessonFolders } from './loading.js';

const schema = lessonJsonSchema(keyWords.en);
const validate = new Ajv({ allowUnionTypes: true, inlineRefs: false }).compile(schema);

test.each([EXAMPLE, examplePath('worker-pool'), ...lessonFolders])('%s fits the JSON Schema', (path) => {
  validate(readLesson(path).lesson);
  expect(validate.errors).toBeNull();
});

test('a lesson in JSON may name its schema, and plays the same', () => {
  const plain = load(exampleText);
  const named = load(JSON.stringify({ $schema: './lesson.schema.json', ...plain }));
  expect(validate(named)).toBe(true);
  expect(play(named).frames).toEqual(play(plain).frames);
});

const withStep = (step) => ({ members: { ann: { turns: [{ do: [step] }] } } });

test.each([
  { format: 3 },
  { members: undefined },
  { taks: {} },
  { id: 'a b' },
  { tasks: { 'a,b': {} } },
  { params: { size: [] } },
  { goal: { knows: 'a' } },
  withStep({ cliam: 't1' }),
  withStep({ claim: 't1', complete: 't1' }),
  withStep({ write: { api: { name: 'Ada' } } }),
])('the JSON Schema rejects %j', (change) => {
  const lesson = { format: 1, id: 'a', title: 'A', ...withStep({ claim: 't1' }) };
  expect([validate(lesson), validate({ ...lesson, ...change })]).toEqual([true, false]);
});

test.each(Object.keys(keyWords))('every key has a description in %s', (language) => {
  const keysIn = (node) =>
    typeof node === 'object' && node
      ? [...Object.entries(node.properties ?? {}), ...Object.values(node).flatMap(keysIn)]
      : [];
  const keys = keysIn(lessonJsonSchema(keyWords[language]));
  expect(keys.map(([key]) => key)).toContain('claim');
  expect(keys.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
});
