// A copy of the project, built with one more language. That language is English with every letter replaced.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { parse as parseMessage } from '@messageformat/parser';
import { parse, stringify } from 'yaml';
import { cataloguesIn, LOCALES } from '../../tools/locales/read.js';

const ROOT = join(import.meta.dirname, '../..');
const PROJECT = [
  'src',
  'tools',
  'locales',
  'lessons',
  'public',
  'index.html',
  'LICENSE',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** A tag with the plurals of English. It sorts before the other translations, and so moves them along. */
export const PSEUDO = 'eo';

/** A to Z become the first Cyrillic letters. */
export const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975));

const contentsOf = (tokens) =>
  tokens.flatMap((token) =>
    token.type === 'content' ? token.ctx : (token.cases ?? []).flatMap((branch) => contentsOf(branch.tokens)),
  );

/** Changes the words of an ICU message, and leaves its syntax. */
const pseudoMessage = (message) =>
  contentsOf(parseMessage(message)).reduce(
    (result, { offset, text }) => result.slice(0, offset) + pseudo(text) + result.slice(offset + text.length),
    message,
  );

/** Changes the words of a lesson's sentence, and leaves its slots and the targets of its links. */
const pseudoSentence = (sentence) =>
  sentence.replace(/(\{[^\s{}]+\}|\]\([^)]*\))|[a-z]+/gi, (match, kept) => kept ?? pseudo(match));

const eachString = (change) => (_, value) => (typeof value === 'string' ? change(value) : value);

/** Builds the site and the widget in `folder`. It only adds files: the catalogues, and the text of these lessons. */
export async function buildWithPseudoLanguage(folder, lessons) {
  for (const path of PROJECT) await cp(join(ROOT, path), join(folder, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const add = (path, text) => writeFileSync(join(folder, path), text, { flag: 'wx' });

  mkdirSync(join(folder, 'locales', PSEUDO));
  for (const name of cataloguesIn(LOCALES)) {
    const messages = JSON.parse(read(`locales/en/${name}.json`), eachString(pseudoMessage));
    add(`locales/${PSEUDO}/${name}.json`, JSON.stringify(messages));
  }
  for (const id of lessons) {
    add(
      `lessons/${id}/${PSEUDO}.yaml`,
      stringify(parse(read(`lessons/${id}/en.yaml`), eachString(pseudoSentence))),
    );
    add(`lessons/${id}/${PSEUDO}.md`, pseudoSentence(read(`lessons/${id}/en.md`)));
  }

  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
  node('tools/locales/compile.js');
  for (const mode of ['embed', 'offline', 'production'])
    node('node_modules/vite/bin/vite.js', 'build', '--mode', mode);
  return join(folder, 'dist/site');
}
