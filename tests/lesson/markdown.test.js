import { expect, test } from 'vitest';
import { compileMarkdown } from '../../src/lesson/markdown.ts';
import { firstNodes } from '../../src/page/unfolding.ts';
import { decodeLink } from '../../src/run/link.ts';
import { openPacked } from '../../src/run/packed-lesson.ts';
import { savedLink } from '../support/heavy-lessons.js';

const node = (tag, ...children) => ({ tag, children });
const tagsIn = (prose) => prose.flatMap((item) => (item.tag ? [item.tag, ...tagsIn(item.children)] : []));
const textIn = (prose) => prose.map((item) => (item.tag ? textIn(item.children) : item)).join('');

test('Markdown becomes a tree whose headings stay below the title of the page', () => {
  expect(compileMarkdown('# One\n\n#### Two\n\n- **a** `<b>`\n\n1. *c*')).toEqual([
    node('h2', 'One'),
    node('h3', 'Two'),
    node('ul', node('li', node('strong', 'a'), ' ', node('code', '<b>'))),
    node('ol', node('li', node('em', 'c'))),
  ]);
});

test('a table keeps its header apart', () => {
  expect(compileMarkdown('| a |\n| - |\n| b |')).toEqual([
    node('table', node('thead', node('tr', node('th', 'a'))), node('tbody', node('tr', node('td', 'b')))),
  ]);
});

test.each(['https://example.org/a?b=c', 'http://example.org', '#at=start'])(
  'a link to %s is kept',
  (href) => {
    expect(compileMarkdown(`[go](${href})`)).toEqual([node('p', { ...node('a', 'go'), href })]);
  },
);

test.each([
  '[go](javascript:alert(1))',
  '[go](JaVaScRiPt:alert(1)//https://example.org)',
  '[go](< javascript:alert(1)>)',
  '[go](&#106;avascript:alert(1))',
  '[go](data:text/html,hello)',
  '[go](//example.org)',
  '[go][to]\n\n[to]: javascript:alert(1)',
  '![go](https://example.org/pixel.png)',
])('%j is reduced to its words', (markdown) => {
  expect(compileMarkdown(markdown)).toEqual([node('p', 'go')]);
});

test.each(['<script>alert(1)</script>', 'a <img src=x onerror=alert(1)> b', '1 < 2 & "3" > 0'])(
  '%s stays text',
  (markdown) => {
    const prose = compileMarkdown(markdown);
    expect(tagsIn(prose).filter((tag) => tag !== 'p')).toEqual([]);
    expect(textIn(prose)).toBe(markdown);
  },
);

const sparse = (columns, rows) => `${'|a'.repeat(columns)}\n${'|-'.repeat(columns)}\n${'x\n'.repeat(rows)}`;

test('the tables of an article have 5,000 cells in all, and one that has no room is shown as written', () => {
  const tables = [sparse(50, 79), sparse(50, 20), sparse(50, 19), sparse(1, 0)];
  const prose = compileMarkdown(`${tables.join('\n')}\n*end*`);
  expect(prose.map(({ tag }) => tag)).toEqual(['table', 'pre', 'table', 'pre', 'p']);
  expect(tagsIn(prose).filter((tag) => tag === 'td' || tag === 'th')).toHaveLength(5000);
  expect(prose[1]).toEqual(node('pre', tables[1].trimEnd()));
});

test.each([
  ['by itself', (table) => table],
  ['in a quote', (table) => table.replace(/^/gm, '> ')],
  ['in a list', (table) => `- ${table.replaceAll('\n', '\n  ')}`],
])('a table of 40 million cells is never made: %s', (_, placed) => {
  const { article } = openPacked(decodeLink(savedLink('md-table')).packed).text.en;
  expect(tagsIn(compileMarkdown(placed(article.trimEnd()))).at(-1)).toBe('pre');
});

test('an article unfolds in reading order, and keeps what is whole', () => {
  const prose = compileMarkdown('one\n\n- two\n- three');
  expect([2, 5, 6].map((count) => textIn(firstNodes(prose, count)))).toEqual(['one', 'onetwo', 'onetwo']);
  expect(firstNodes(prose, 6)[0]).toBe(prose[0]);
  expect(firstNodes(prose, 6)).not.toBe(prose);
  expect(firstNodes(prose, 7)).toBe(prose);
});
