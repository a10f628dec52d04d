// What may be typed at the cursor: keys and options from the schema, and the lesson's own names.
import type { Completion } from '@codemirror/autocomplete';
import type { JsonSchema } from '@valibot/to-json-schema';
import type { Path } from '../lesson/problem.ts';
import { own, textOf, type Json, type Table } from '../model/json.ts';
import { cursorAfter } from './cursor.ts';
import { groupsIn, idsIn, locksIn, tableOf } from './names.ts';

type Names = (lesson: unknown) => string[];

const ids =
  (table: string): Names =>
  (lesson) =>
    idsIn(lesson, table);
const teams: Names = (lesson) => groupsIn(lesson, 'members');
const pools: Names = (lesson) => groupsIn(lesson, 'tasks');

/** Each kind of name, and the keys whose values are such names. `a.b` is `b` only under `a`. */
const NAMED_BY: [Names, string][] = [
  [ids('members'), 'to by agent on misaddress message floor escalate alive spawn.from faultOn'],
  [teams, 'send.to message alive spawn.from faultOn members.group'],
  [
    ids('tasks'),
    'after create claim complete task propose approve reject preapprove inspect escalate release',
  ],
  [ids('tasks'), 'ready done status awaits owner'],
  [pools, 'after create ready done claim.from tasks.group'],
  [ids('params'), 'param choose controls rows columns'],
  [ids('scenarios'), 'scenario in'],
  [ids('always'), 'broken'],
];
/** The tables of labels under `text`, and the names that each takes as keys. */
const LABELLED: Table<Names[]> = {
  members: [ids('members')],
  tasks: [ids('tasks')],
  params: [ids('params')],
  scenarios: [ids('scenarios')],
  groups: [teams, pools],
  locks: [locksIn],
  rules: [ids('always')],
};
/** Their keys are params, and their values options. */
const SETTINGS = ['set', 'only'];

/** `before` is the text up to the word that is being typed, and `lesson` is data that may be invalid. */
export function completionsAfter(before: string, lesson: unknown, root: JsonSchema): Completion[] {
  const cursor = cursorAfter(before);
  if (!cursor) return [];
  const { path, beside } = cursor;
  const forms = path.reduce<JsonSchema[]>(
    (parents, part) => parents.flatMap((parent) => formsOf(childOf(parent, part), root)),
    formsOf(root, root),
  );
  const found = [
    ...(beside ? keysOf(forms, beside) : []),
    ...(beside ? namedKeys(forms, path, lesson).map((label) => key(label)) : []),
    ...(beside?.length ? [] : [...optionsOf(forms), ...namedValues(forms, path, lesson)]).map((label) => ({
      label,
    })),
  ];
  return [...new Map(found.map((completion) => [completion.label, completion])).values()];
}

/** Every shape that a schema allows, with references and unions taken apart. */
function formsOf(schema: JsonSchema | boolean | undefined, root: JsonSchema): JsonSchema[] {
  if (typeof schema !== 'object') return [];
  const { $ref, anyOf } = schema;
  if ($ref) return formsOf(root.$defs?.[$ref.split('/').at(-1)!], root);
  return anyOf ? anyOf.flatMap((form) => formsOf(form, root)) : [schema];
}

function childOf({ properties = {}, additionalProperties, items }: JsonSchema, part: string | number) {
  if (typeof part === 'string') return own(properties, part) ?? additionalProperties;
  return Array.isArray(items) ? items[part] : items;
}

const key = (label: string, info?: string): Completion => ({ label, apply: `${label}: `, info });

function keysOf(forms: JsonSchema[], beside: string[]): Completion[] {
  return forms
    .map(({ properties = {} }) => properties)
    .filter((properties) => beside.every((name) => name in properties))
    .flatMap((properties) => Object.entries(properties))
    .filter(([name]) => !beside.includes(name))
    .map(([name, schema]) => key(name, typeof schema === 'object' ? schema.description : undefined));
}

function optionsOf(forms: JsonSchema[]): string[] {
  // Where any text will do, `true` and `false` are no likelier than the rest.
  const isFlag = forms.length > 0 && forms.every(({ type }) => type === 'boolean');
  const options = forms.flatMap((form) => form.enum ?? form.const ?? []) as Json[];
  return (isFlag ? [true, false] : options).map(textOf);
}

function namedKeys(forms: JsonSchema[], path: Path, lesson: unknown): string[] {
  const last = String(path.at(-1));
  if (!forms.some(({ additionalProperties }) => additionalProperties)) return [];
  if (path[0] === 'text') return (own(LABELLED, last) ?? []).flatMap((names) => names(lesson));
  return isSettings(path) ? idsIn(lesson, 'params') : [];
}

function namedValues(forms: JsonSchema[], path: Path, lesson: unknown): string[] {
  const keys = path.filter((part) => typeof part === 'string');
  const last = keys.at(-1) ?? '';
  if (isSettings(keys.slice(0, -1))) {
    const options = own(tableOf(tableOf(lesson).params), last);
    return Array.isArray(options) ? (options as Json[]).map(textOf) : [];
  }
  if (keys.at(-2) === 'do' && (last === 'lock' || last === 'unlock')) return locksIn(lesson);
  // Only an id has a pattern.
  if (!forms.some(({ pattern }) => pattern)) return [];
  const isHere = (user: string) =>
    user === last || keys.slice(-3, -1).some((above) => user === `${above}.${last}`);
  return NAMED_BY.flatMap(([names, users]) => (users.split(' ').some(isHere) ? names(lesson) : []));
}

/** The step `set` notes facts, and has nothing to do with params. */
function isSettings(path: Path): boolean {
  const last = String(path.at(-1));
  return SETTINGS.includes(last) && !(last === 'set' && path.includes('do'));
}
