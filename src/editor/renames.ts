// A new name does not reach the labels and sentences that spell out the old one. This finds them, and rewrites them.
import { isPair, isScalar, parseDocument, visit, type Scalar } from 'yaml';
import { languageOfText, textIn } from '../lesson/text.ts';
import type { Lesson } from '../lesson/types.ts';
import { isTable, own } from '../model/json.ts';
import { capitalised } from '../narrate/labels.ts';
import { entriesIn, idsIn } from './names.ts';

export interface Rename {
  from: string;
  to: string;
  /** The language of the text that still has the old name. */
  language: string;
  /** Longer names that hold the old one, as "Worker 1" holds "Worker". They stay. */
  spared: string[];
}

/** What a thing is called where it is declared, and in the label that overrides that. */
interface Name {
  written: string;
  label?: string;
}

const shown = ({ written, label }: Name) => label ?? written;

/** The same thing before and after an edit, for the title, each member and each task. */
function namePairs(before: Lesson, after: Lesson, language: string): [Name, Name][] {
  const title = (lesson: Lesson) => ({ written: lesson.title, label: textIn(lesson, language).title });
  const pairs = (table: 'members' | 'tasks'): [Name, Name][] => {
    const [old, now] = [namesIn(before, table, language), namesIn(after, table, language)];
    const [oldIds, ids] = [new Set(idsIn(before, table)), new Set(idsIn(after, table))];
    const [gone, come] = [[...oldIds].filter((id) => !ids.has(id)), [...ids].filter((id) => !oldIds.has(id))];
    // One id in the place of one other is the same thing, renamed.
    const successor = (id: string) =>
      id === gone[0] && gone.length === 1 && come.length === 1 ? come[0]! : id;
    return [...old].flatMap(([id, name]): [Name, Name][] => {
      const next = now.get(successor(id));
      return next ? [[name, next]] : [];
    });
  };
  return [[title(before), title(after)], ...pairs('members'), ...pairs('tasks')];
}

function namesIn(lesson: Lesson, table: 'members' | 'tasks', language: string): Map<string, Name> {
  const labels = textIn(lesson, language)[table] ?? {};
  const titles = new Map(
    entriesIn(lesson, table).flatMap(([id, { title }]) => (typeof title === 'string' ? [[id, title]] : [])),
  );
  const written = (id: string) => (table === 'members' ? capitalised(id) : (titles.get(id) ?? id));
  return new Map(
    [...idsIn(lesson, table), ...Object.keys(labels)].map((id) => [
      id,
      { written: written(id), label: own(labels, id) },
    ]),
  );
}

/** The names that have changed since `before`, and that a reader of this language would still meet. */
export function unfinishedRenames(before: Lesson, after: Lesson, reading: string): Rename[] {
  const language = languageOfText(after, reading);
  const pairs = namePairs(before, after, language);
  const names = pairs.map(([, now]) => shown(now));
  return pairs
    .flatMap(([old, now]): Rename | [] => {
      const from = shown(old);
      const to = shown(now) === from && now.written !== old.written ? now.written : shown(now);
      if (!from.trim() || !to.trim() || from === to) return [];
      return {
        from,
        to,
        language,
        spared: [to, ...names].filter((name) => name !== from && name.includes(from)),
      };
    })
    .filter((rename) => isLeftIn(after, rename, rewriter(rename)));
}

const SENTENCES = ['say', 'why', 'closing', 'advice'];
/** Under these stand a model's values and a story's probes, even where a key is spelt like a sentence's. */
const NOT_WORDS = ['members', 'tasks', 'files', 'params', 'if', 'until'];

/** Whether the text at these keys is words for people. */
function isWords(keys: string[], { language }: Rename): boolean {
  if (keys[0] === 'text') return keys[1] === language;
  return SENTENCES.includes(keys.at(-1)!) && !keys.some((key) => NOT_WORDS.includes(key));
}

function isLeftIn(
  data: unknown,
  rename: Rename,
  rewrite: (text: string) => string,
  keys: string[] = [],
): boolean {
  if (typeof data === 'string') return isWords(keys, rename) && rewrite(data) !== data;
  if (Array.isArray(data)) return data.some((item) => isLeftIn(item, rename, rewrite, keys));
  return (
    isTable(data) &&
    Object.entries(data).some(([key, item]) => isLeftIn(item, rename, rewrite, [...keys, key]))
  );
}

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
/** A probe, the target of a link, and code all name things by id. */
const BY_ID = [/\{[^{}\n]*\}/, /\]\([^()\n]*\)/, /`[^`\n]*`/].map(({ source }) => source);
/** Chinese has no spaces, so only these letters make a name part of a longer word. */
const LETTER = '[\\p{sc=Latin}\\d_]';

function rewriter({ from, to, spared }: Rename): (text: string) => string {
  const [start, end] = [from[0]!, from.at(-1)!].map((edge) => new RegExp(LETTER, 'u').test(edge));
  const name = (start ? `(?<!${LETTER})` : '') + literally(from) + (end ? `(?!${LETTER})` : '');
  const pattern = new RegExp([...spared.map(literally), name, ...BY_ID].join('|'), 'gu');
  return (text) => text.replace(pattern, (found) => (found === from ? to : found));
}

/** The edits that finish a rename. Keys, comments and the model stay as they are. */
export function editsFor(text: string, rename: Rename): { from: number; to: number; insert: string }[] {
  const rewrite = rewriter(rename);
  const edits: ReturnType<typeof editsFor> = [];
  visit(parseDocument(text, { uniqueKeys: false }), {
    Scalar(place, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(isScalar(key) ? key.value : key));
      if (place === 'key' || typeof node.value !== 'string' || !isWords(keys, rename)) return;
      const value = rewrite(node.value);
      if (value === node.value) return;
      const [from, to] = node.range!;
      edits.push({ from, to, insert: respelt(text.slice(from, to), node, value, rewrite) });
    },
  });
  return edits;
}

/** Keeps the author's spelling where that still reads as the new value, and otherwise puts it in quotes. */
function respelt(source: string, { type }: Scalar, value: string, rewrite: (text: string) => string): string {
  const isBlock = type === 'BLOCK_LITERAL' || type === 'BLOCK_FOLDED';
  const kept = rewrite(source);
  const { contents, errors } = parseDocument(isBlock ? `- ${kept}` : `[${kept}]`);
  if (errors.length === 0 && JSON.stringify(contents) === JSON.stringify([value])) return kept;
  return JSON.stringify(value) + (isBlock ? '\n' : '');
}
