import { expect, test } from 'vitest';
import { compileMarkdown } from '../../src/lesson/markdown.ts';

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
