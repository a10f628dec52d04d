import css from '@eslint/css';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import svelteParser from 'svelte-eslint-parser';
import ts from 'typescript-eslint';
import compat from './tools/lint/compat.js';
import { componentParser } from './tools/lint/component-parser.js';
import browsers from './tools/supported-browsers.json' with { type: 'json' };

/** A layer may import those before it. A host may import any layer, and no other host. */
const LAYERS = [
  'locale',
  'model',
  'lesson',
  'run',
  'course',
  'explore',
  'grade',
  'narrate',
  'player',
  'page',
  'export',
  'classroom',
  'editor',
];
const HOSTS = ['site', 'embed', 'cli', 'api', 'docs-plugins'];
const NODE_HOSTS = ['cli', 'docs-plugins'];
/** The docs plugins read files as the command line does, and attributes as the widget does. */
const BORROWED = {
  'docs-plugins': [
    'cli/read-lesson',
    'embed/contract',
    'embed/attributes',
    'embed/figure',
    'embed/figure-bounds',
  ],
};
const SCRIPTS = '**/*.{js,ts,svelte}';
const UNUSED = { argsIgnorePattern: '^_', ignoreRestSiblings: true };
const IMPORTS =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType)';

const banImports = (pattern, message) => ({ selector: `${IMPORTS}[source.value=${pattern}]`, message });

const NO_WORDS = {
  selector: `${IMPORTS}[source.value=/\\/locale\\//][importKind!='type']`,
  message: 'The model holds no words: it imports only types from src/locale.',
};

function layering(folder, index) {
  const banned = [...LAYERS.slice(index + 1), ...HOSTS].filter((other) => other !== folder);
  const borrowed = (BORROWED[folder] ?? []).map((file) => `(?!${file}\\.ts$)`).join('');
  const bans = [
    banImports(
      new RegExp(`^(\\.\\./)+(src/)?${borrowed}(${banned.join('|')})/`),
      `src/${folder} may not import from ${banned.join(', ')}.`,
    ),
  ];
  if (folder === 'model') bans.push(banImports(/^(?!\.|immer$)/, 'The model imports only itself and Immer.'));
  else if (!NODE_HOSTS.includes(folder)) bans.push(banImports(/^node:/, 'This code also runs in browsers.'));
  if (folder === 'model') bans.push(NO_WORDS);
  return { files: [`src/${folder}/${SCRIPTS}`], rules: { 'no-restricted-syntax': ['error', ...bans] } };
}

/** Pages drive a player by its session's commands and its exports, so that its views are free to change. */
const noSearchingTheDom = {
  files: [`src/{site,page,export,classroom,editor}/${SCRIPTS}`],
  rules: {
    'no-restricted-properties': [
      'error',
      ...['querySelector', 'querySelectorAll'].map((property) => ({
        property,
        message: 'Use `bind:this`, a command of the session or an export of the player.',
      })),
    ],
  },
};

const IMPURE = 'The model is pure: no DOM, clock, locale or randomness.';
const purity = {
  files: ['src/model/**'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...Object.keys({ ...globals.browser, ...globals.node, Date, Intl, globalThis }).map((name) => ({
        name,
        message: IMPURE,
      })),
    ],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: IMPURE }],
  },
};

/** A browser that lacks one of these ignores it, and the page still works. */
const optionalFeatures = [
  'css.at-rules.page',
  'css.properties.box-decoration-break',
  'css.properties.break-after.avoid',
  'css.properties.print-color-adjust',
  'css.properties.scrollbar-width',
  'css.properties.text-autospace',
  'css.properties.user-select',
  'css.properties.zoom',
  'html.elements.meta.name.viewport',
];

const browserSupport = [
  { plugins: { compat }, settings: { browsers, optionalFeatures } },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: NODE_HOSTS.map((host) => `src/${host}/**`),
    rules: { 'compat/scripts': 'error', 'compat/markup': 'error', 'compat/styles': 'error' },
  },
  { files: ['src/**/*.css'], plugins: { css }, language: 'css/css', rules: { 'compat/styles': 'error' } },
  {
    files: ['index.html', 'public/*.html'],
    languageOptions: { parser: svelteParser },
    rules: { 'compat/markup': 'error' },
  },
];

const noCycles = {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { 'import-x': importX },
  settings: {
    'import-x/extensions': ['.ts', '.svelte'],
    'import-x/parsers-next': [
      { parser: ts.parser, extensions: ['.ts'] },
      { parser: componentParser, extensions: ['.svelte'] },
    ],
    'import-x/resolver-next': [createNodeResolver()],
  },
  rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
};

const noCpSync = {
  files: [SCRIPTS],
  rules: {
    'no-restricted-imports': [
      'error',
      ...['fs', 'node:fs'].map((name) => ({
        name,
        importNames: ['cpSync'],
        message:
          'On Windows it can abort Node under a path that is not ASCII. Use `cp` from node:fs/promises.',
      })),
    ],
  },
};

export default defineConfig(
  globalIgnores(['dist', 'src/locale/compiled', 'test-results', 'tests/examples']),
  { files: [SCRIPTS], extends: [js.configs.recommended] },
  {
    files: ['**/*.js'],
    languageOptions: { globals: globals.node },
    rules: { 'no-unused-vars': ['error', UNUSED] },
  },
  { files: ['tests/**/*.svelte.test.js'], languageOptions: { globals: { $effect: 'readonly' } } },
  // Tests hand functions to the page.
  { files: ['tests/**', 'tools/**', 'public/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      // The compiler knows the globals.
      'no-undef': 'off',
      // The loader has checked every name that the model looks up.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', UNUSED],
      // A rule of the model ends with `return move.emit(…)` or with a refusal.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // State is plain JSON, so its tables are objects and not Maps.
      '@typescript-eslint/no-dynamic-delete': 'off',
      // A new kind of step, event or condition must be given a case: a `default` does not stand in for one.
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { allowDefaultCaseForExhaustiveSwitch: false },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: [SCRIPTS], extends: [svelte.configs.recommended] },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'svelte/no-at-html-tags': 'error',
      // A static style attribute breaks `default-src 'self'`; a `style:` directive does not.
      'svelte/prefer-style-directive': 'error',
    },
  },
  [...LAYERS, ...HOSTS].map(layering),
  purity,
  noSearchingTheDom,
  browserSupport,
  noCycles,
  noCpSync,
);
