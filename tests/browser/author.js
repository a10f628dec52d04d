// The editor as an author meets it.
import { readFileSync } from 'node:fs';
import { expect } from './lab.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const fixture = (name) => read(`../fixtures/${name}`).trim();
export const starter = (name) => read(`../../src/lesson/starters/${name}.yaml`);
export const TEMPLATE = starter('handover');
export const TITLE = 'Does Bob always bill the right price?';

export function authorOn(page) {
  const text = page.getByRole('textbox', { name: /YAML/ });
  const press = (name) => page.getByRole('button', { name }).first().click();
  return {
    text,
    press,
    title: (name) => page.getByRole('heading', { name, exact: true }),

    async open(fragment = '') {
      await page.goto(`./#page=write${fragment}`);
      await expect(text).toBeVisible();
    },

    async write(lesson) {
      await text.press('ControlOrMeta+a');
      await page.keyboard.insertText(lesson);
    },

    async append(more) {
      await text.press('ControlOrMeta+End');
      await page.keyboard.insertText(more);
    },

    async download(button = page.getByRole('button', { name: 'Download' }).first()) {
      const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
      return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
    },

    async share() {
      await press('Share');
      const value = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
      const shared = {
        link: await value('Link'),
        widget: await value('Widget'),
        frame: await value('Iframe'),
      };
      await press('Close');
      return shared;
    },

    storedTexts: () => page.evaluate(() => Object.values(localStorage).map((raw) => JSON.parse(raw).text)),
  };
}
