// What the editor says about a lesson's text, in the reader's language: what its keys mean, and its problems.
import type { JsonSchema } from '@valibot/to-json-schema';
import { lessonJsonSchema } from '../lesson/schema/json-schema.ts';
import { loadCatalogue } from '../locale/catalogue.ts';
import keys from '../locale/compiled/keys.js';
import problems from '../locale/compiled/problems.js';
import type { Language } from '../locale/language.ts';
import type { Problem } from '../model/problem.ts';
import { wordProblem } from '../narrate/problems.ts';

export interface Reference {
  schema: JsonSchema;
  tell: (problem: Problem) => string;
}

export async function loadReference(language: Language): Promise<Reference> {
  const [keyWords, problemWords] = await Promise.all([
    loadCatalogue(keys, language),
    loadCatalogue(problems, language),
  ]);
  return { schema: lessonJsonSchema(keyWords), tell: (problem) => wordProblem(problem, problemWords) };
}
