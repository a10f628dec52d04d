import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A layer may import those before it. A host may import any layer, and no other host. */
const LAYERS = [
  'locale',
  'model',
  'lesson',
  'run',
  'explore',
  'grade',
  'narrate',
  'player',
  'page',
  'export',
  'classroom',
  'editor',
];
const HOSTS = ['site', 'embed', 'cli', 'api'];
const UNUSED = { argsIgnorePattern: '^_', ignoreRestSiblings: true };
const IMPORTS =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType)';

const banImports = (pattern, message) => ({ selector: `${IMPORTS}[source.value=${pattern}]`, message });

function layering(folder, index) {
  const banned = [...LAYERS.slice(index + 1), ...HOSTS].filter((other) => other !== folder);
  const bans = [
    banImports(
      new RegExp(`^(\\.\\./)+(src/)?(${banned.join('|')})/`),
      `src/${folder} may not import from ${banned.join(', ')}.`,
    ),
  ];
  if (folder === 'model') bans.push(banImports(/^(?!\.|immer$)/, 'The model imports only itself and Immer.'));
  else if (folder !== 'cli') bans.push(banImports(/^node:/, 'This code also runs in browsers.'));
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-syntax': ['error', ...bans] } };
}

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

export default defineConfig(
  globalIgnores(['dist', 'src/locale/compiled', 'test-results', 'tests/examples']),
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: globals.node },
    rules: { 'no-unused-vars': ['error', UNUSED] },
  },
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
  // Most events send no token over the stage.
  {
    files: ['src/player/stage/flights.ts'],
    rules: { '@typescript-eslint/switch-exhaustiveness-check': 'off' },
  },
  svelte.configs.recommended,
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
);
