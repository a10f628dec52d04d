// CSS, in a file of its own or in a component's <style>.
import { parse, walk } from '@eslint/css-tree';
import { requireSupport } from './support.js';

/** The data sorts functions by the type of their result. */
const FUNCTION_GROUPS = [
  'color',
  'image',
  'gradient',
  'basic-shape',
  'easing-function',
  'transform-function',
];

const selector = ({ name }) => [['selectors', name]];

/** For each kind of node, the places under `css` where the data may keep it. */
const PLACES = {
  Atrule: ({ name }) => [['at-rules', name]],
  Feature: ({ name, kind }) => [['at-rules', kind, name]],
  PseudoClassSelector: selector,
  PseudoElementSelector: selector,
  NestingSelector: () => [['selectors', 'nesting']],
  Declaration: ({ property }) => [['properties', property]],
  Identifier: ({ name }, property) => [['properties', property, name]],
  Dimension: ({ unit }) => [['types', 'length', unit]],
  Function: ({ name }, property) => [
    ['properties', property, name],
    ['types', name],
    ...FUNCTION_GROUPS.map((group) => ['types', group, name]),
  ],
};

function check(context, css, { line, column }) {
  const tree = parse(css, { positions: true, parseCustomProperty: true, line, column: column + 1 });
  // ESLint counts a script's columns from 0, and a stylesheet's from 1.
  const shift = context.sourceCode.ast.type === 'StyleSheet' ? 0 : 1;
  walk(tree, function (node) {
    const places = PLACES[node.type]?.(node, this.declaration?.property);
    if (!places) return;
    const loc = { line: node.loc.start.line, column: node.loc.start.column - shift };
    requireSupport(
      context,
      loc,
      places.map((place) => ['css', ...place]),
    );
  });
}

export const styles = {
  meta: { type: 'problem' },
  create: (context) => ({
    StyleSheet: () => check(context, context.sourceCode.text, { line: 1, column: 0 }),
    'SvelteStyleElement > SvelteText': ({ value, loc }) => check(context, value, loc.start),
    SvelteStyleDirective: ({ key }) =>
      requireSupport(context, key.loc, [['css', 'properties', key.name.name]]),
  }),
};
