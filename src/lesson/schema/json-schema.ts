// The JSON Schema for editors, generated from the schema that validates.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type { Messages } from '../../locale/compiled/keys.js';
import type { Table } from '../../model/json.ts';
import { keyGroups } from './key-groups.ts';
import { lessonSchema } from './lesson.ts';

/** `keys` describes each key, in one language. */
export function lessonJsonSchema(keys: Messages): JsonSchema {
  const groups = keyGroups(keys);
  const schema = toJsonSchema(lessonSchema, {
    // JSON Schema cannot express the checks that are code. They are left to `check`.
    errorMode: 'ignore',
    overrideSchema: ({ jsonSchema }) => described(jsonSchema, groups),
  });
  return { ...schema, title: 'Agent Team Lab lesson' };
}

function described(schema: JsonSchema, groups: Table<string>[]): JsonSchema | undefined {
  const entries = Object.entries(schema.properties ?? {});
  const words = groups.find((group) => entries.every(([key]) => key in group));
  if (entries.length === 0 || !words) return undefined;
  const properties = entries.map(
    ([key, own]) => [key, { ...(own as JsonSchema), description: words[key] }] as const,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}
