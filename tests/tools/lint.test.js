// The project's own ESLint configuration, on code that it must refuse.
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test, vi } from 'vitest';

// With older browsers than the real list, these cases keep their meaning when that list moves on.
const settings = { browsers: { chrome: '123', firefox: '120', safari: '17.5' } };
const cwd = join(import.meta.dirname, '../..');

// In CI the parser would take this for a single run, and read each file from the disk instead.
vi.stubEnv('TSESTREE_SINGLE_RUN', 'false');

/** The text stands in for a real file, since only those have types. */
const FILES = {
  ts: 'src/site/main.ts',
  svelte: 'src/site/App.svelte',
  css: 'src/site/site.css',
  html: 'index.html',
};

async function problems(filePath, text, rule) {
  const ruleFilter = ({ ruleId }) => ruleId.startsWith(rule);
  const eslint = new ESLint({ cwd, overrideConfig: { settings }, ruleFilter });
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages;
}

test.each([
  ['ts', 'document.body.showPopover();', 'api.HTMLElement.showPopover'],
  ['ts', "document.querySelector('dialog')?.hidePopover();", 'api.HTMLElement.hidePopover'],
  ['ts', "document.body.setHTMLUnsafe('');", 'api.Element.setHTMLUnsafe'],
  ['ts', 'void new Response().bytes();', 'api.Response.bytes'],
  ['ts', "URL.parse('');", 'api.URL.parse_static'],
  ['ts', 'new Intl.Segmenter();', 'javascript.builtins.Intl.Segmenter'],
  ['ts', 'new Highlight();', 'api.Highlight'],
  ['ts', 'requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
  ['ts', 'window.requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
  ['ts', 'const { startViewTransition } = document;', 'api.Document.startViewTransition'],
  ['svelte', '<script lang="ts">document.body.showPopover();</script>', 'api.HTMLElement.showPopover'],
  ['svelte', '<div popover></div>', 'html.global_attributes.popover'],
  ['svelte', '<div popover="hint"></div>', 'html.global_attributes.popover.hint'],
  ['svelte', '<button popovertarget="menu">Open</button>', 'html.elements.button.popovertarget'],
  ['svelte', '<div onscrollend={() => {}}></div>', 'api.Element.scrollend_event'],
  ['svelte', '<p style:field-sizing="content"></p>', 'css.properties.field-sizing'],
  ['svelte', '<p></p><style>p:has(b) { color: red }</style>', 'css.selectors.has'],
  ['css', 'p { &:has(b) { color: red } }', 'css.selectors.has'],
  ['css', 'p { field-sizing: inherit }', 'css.properties.field-sizing'],
  ['css', 'p { text-transform: full-width }', 'css.properties.text-transform.full-width'],
  ['css', 'p { --ink: contrast-color(red) }', 'css.types.color.contrast-color'],
  ['css', '@starting-style { p { color: red } }', 'css.at-rules.starting-style'],
  ['html', '<!doctype html><html><body><p popover></p></body></html>', 'html.global_attributes.popover'],
])('in %s, %s is too new', async (kind, text, feature) => {
  expect(await problems(FILES[kind], text, 'compat/')).toMatchObject([
    { message: expect.stringContaining(`${feature} is missing from`) },
  ]);
});

test.each([
  ['ts', 'const own = { showPopover() {} }; own.showPopover(); [1].toSorted(); structuredClone(1);'],
  ['svelte', '<dialog inert onclick={() => {}}></dialog><style>dialog:is(.a) { inset: 0 }</style>'],
  ['css', 'p { color: light-dark(red, blue); scrollbar-width: thin }'],
])('in %s, %s is fine', async (kind, text) => {
  expect(await problems(FILES[kind], text, 'compat/')).toEqual([]);
});

test('a problem in a component’s styles has its place, and names the browser', async () => {
  expect(await problems(FILES.svelte, '<p></p>\n<style>\n  p:has(b) {}\n</style>', 'compat/')).toMatchObject([
    { line: 3, column: 4, message: 'css.selectors.has is missing from Firefox 120.' },
  ]);
});

test.each([
  ['modules', 'src/model/json.ts', "export { step } from './step.ts';"],
  ['components', 'src/site/site.svelte.ts', "export { default } from './App.svelte';"],
])('an import cycle through %s is refused', async (_, file, text) => {
  expect(await problems(file, text, 'import-x/no-cycle')).toMatchObject([{ ruleId: 'import-x/no-cycle' }]);
});

test('cpSync is refused', async () => {
  const found = await problems(
    'tools/build.js',
    "import { cpSync } from 'node:fs';",
    'no-restricted-imports',
  );
  expect(found).toMatchObject([{ message: expect.stringContaining('cpSync') }]);
});
