// The catalogues in locales/, as lists of messages.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from '@messageformat/parser';

export const LOCALES = join(import.meta.dirname, '../../locales');
export const SOURCE_LANGUAGE = 'en';

/** Every folder is a language. English comes first. */
export function languagesIn(folder) {
  const others = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== SOURCE_LANGUAGE)
    .map(({ name }) => name);
  return [SOURCE_LANGUAGE, ...others.sort()];
}

export function cataloguesIn(folder) {
  return readdirSync(join(folder, SOURCE_LANGUAGE))
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));
}

/** The messages of one file, each with its `key`, its `text` and the `args` that it takes. */
export function readMessages(folder, language, catalogue) {
  const file = join(folder, language, `${catalogue}.json`);
  if (!existsSync(file)) return [];
  const located = (place, read) => {
    try {
      return read();
    } catch (error) {
      throw new Error(`${place}: ${error.message}`, { cause: error });
    }
  };
  const tree = located(file, () => JSON.parse(new TextDecoder().decode(readFileSync(file))));
  return leavesOf(tree).map(([path, text]) => {
    const key = path.join('.');
    return { file, path, key, text, args: located(`${file}: ${key}`, () => argumentsOf(parse(text))) };
  });
}

function leavesOf(tree, path = []) {
  if (typeof tree !== 'object' || tree === null) return [[path, tree]];
  return Object.entries(tree).flatMap(([key, branch]) => leavesOf(branch, [...path, key]));
}

/** Each argument's name, with how it is used: `argument`, `select`, `plural`, `number` and so on. */
function argumentsOf(tokens, found = new Map()) {
  for (const token of tokens) {
    if (token.arg && (token.type !== 'argument' || !found.has(token.arg)))
      found.set(token.arg, token.key ?? token.type);
    for (const branch of token.cases ?? []) argumentsOf(branch.tokens, found);
  }
  return found;
}

/** Pairs each English message with its translation, if there is one. Throws if that names an unknown argument. */
export function translationsOf(folder, language, catalogue) {
  const translated = new Map(readMessages(folder, language, catalogue).map((each) => [each.key, each]));
  return readMessages(folder, SOURCE_LANGUAGE, catalogue).map((english) => {
    const given = translated.get(english.key);
    // Translators' tools leave a message empty until it is done. Only a space may be translated as nothing.
    const translation = given?.text === '' && english.text.trim() !== '' ? undefined : given;
    const unknown = [...(translation?.args.keys() ?? [])].find((name) => !english.args.has(name));
    if (unknown) {
      const known = [...english.args.keys()].join(', ') || 'none';
      throw new Error(`${translation.file}: ${english.key}: no argument {${unknown}}; English has: ${known}`);
    }
    return { english, translation };
  });
}
