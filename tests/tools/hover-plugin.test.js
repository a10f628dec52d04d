import postcss from 'postcss';
import { expect, test } from 'vitest';
import { hoverPlugin } from '../../tools/hover-plugin.ts';

const built = (css) => postcss(hoverPlugin).process(css, { from: 'card.css' }).css.replace(/\s/g, '');

test('a rule for hover keeps its place, and its other selectors hold on every device', () => {
  expect(built('a{top:0} :where(p) a:hover, [open]{top:1px} b:hover{top:2px} b{top:3px}')).toBe(
    'a{top:0}@media(hover:hover){:where(p)a:hover{top:1px}}[open]{top:1px}' +
      '@media(hover:hover){b:hover{top:2px}}b{top:3px}',
  );
});

test('a selector that cannot be split is refused, with its place', () => {
  expect(() => built('\na:is(:focus, :hover) {}')).toThrow(/card\.css:2:1: `:hover` stands inside brackets/);
});
