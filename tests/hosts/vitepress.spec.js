import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, ROOT, testRecipe } from './recipes.js';

const test = testRecipe('VitePress', {
  embed: 'public/embed',
  output: '.vitepress/dist',
  async build(folder) {
    await cp(join(import.meta.dirname, 'vitepress'), folder, { recursive: true });
    mkdirSync(join(folder, 'node_modules'));
    for (const name of ['vitepress', 'vue'])
      symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
    execFileSync(process.execPath, ['node_modules/vitepress/bin/vitepress.js', 'build'], { cwd: folder });
  },
});

const FALLBACK = 'A finished task tells nobody what was decided.';

test('the server renders the fallback, and the lesson replaces it', async ({ page, widget }) => {
  const response = await page.goto('handoffs.html');
  expect(await response.text()).toMatch(new RegExp(`<agent-team-lab [^>]+>\\s*${FALLBACK}`));
  await widget.button('Start').click();
  expect(await widget.move()).toBeGreaterThan(0);
  expect(await widget.element.innerText()).not.toContain(FALLBACK);
});

test('the widget works after navigating away and back without a page load', async ({ page, widget }) => {
  await page.goto('handoffs.html');
  await widget.button('Play').click();
  await page.evaluate(() => (window.sameDocument = true));
  await page.getByRole('link', { name: 'VitePress' }).click();
  await expect(widget.element).toHaveCount(0);
  await page.goBack();
  await expect.poll(widget.move).toBe(0);
  await widget.button('Start').click();
  expect(await widget.move()).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test('the widget follows the dark toggle, whatever the system prefers', async ({ page, widget }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('handoffs.html');
  await widget.expectLook('dark', page.locator('h1'));
  await page.getByRole('switch').click();
  await widget.expectLook('light', page.locator('h1'));
});

test('the widget follows the language menu', async ({ page, widget }) => {
  await page.goto('handoffs.html');
  await expect(widget.button('Start')).toBeVisible();
  await page.getByRole('button', { name: 'Change language' }).hover();
  await page.getByRole('link', { name: '简体中文' }).click();
  await widget.button('开始').click();
  expect(await widget.move()).toBeGreaterThan(0);
});
