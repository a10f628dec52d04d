// What the manual points at must be there: its pages, their headings, and the project's files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function tokensIn(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** As GitHub makes them. */
const anchorsIn = (page) =>
  tokensIn(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(href, page) {
  const [path, anchor] = href.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsIn(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  test('links to pages and headings that exist', () => {
    const links = tokensIn(page, 'link').map(({ href }) => href);
    expect(links.filter((href) => !URL.canParse(href) && !leadsSomewhere(href, page))).toEqual([]);
  });

  test('names files and folders that exist', () => {
    const paths = tokensIn(page, 'codespan')
      .map(({ text }) => text)
      .filter((text) => /^(src|tests|tools|lessons|locales)\/\S*$/.test(text) && !text.includes('NAME'));
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });
});

test('the guide for translators lists every file of a language', () => {
  const named = tokensIn(join('docs', 'contributing.md'), 'codespan').map(({ text }) => text);
  expect(readdirSync(join(ROOT, 'locales/en')).filter((file) => !named.includes(file))).toEqual([]);
});
