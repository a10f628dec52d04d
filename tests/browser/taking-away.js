// Files that leave the site. A test that takes `openFile` fails if the file then asks for anything.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { expect, test as base } from './lab.js';

export const AWKWARD = '</script><!-- <script> $& $` \u2028 <b>&amp; 完';

/** The starter lesson, with text that HTML, XML or `replace` could mistake for its own. */
export const awkwardLesson = JSON.stringify({
  ...parse(readFileSync(new URL('../../src/lesson/starters/handover.yaml', import.meta.url), 'utf8')),
  title: AWKWARD,
  text: {
    en: {
      members: { ann: '<i>&\u0007Ann' },
      article: 'See [the first lesson](#lesson=agent-teams) or [the end](#at=end).',
    },
  },
});

export const test = base.extend({
  openFile: async ({ page, lab }, use) => {
    const requests = [];
    await use(async (path) => {
      const { href } = pathToFileURL(path);
      await page.goto('about:blank');
      await page.context().route(/^https?:/, (route) => route.abort());
      page.on('request', (request) =>
        requests.push(...[request.url()].filter((url) => url !== href && !/^(blob|data):/.test(url))),
      );
      await page.goto(href);
      await expect(lab.caption).toBeVisible();
    });
    expect(requests).toEqual([]);
  },

  /** Presses a button in Share, and returns the path of what it gave. */
  save: async ({ page, lab }, use, testInfo) => {
    await use(async (button) => {
      await lab.button('Share').click();
      const [download] = await Promise.all([page.waitForEvent('download'), lab.button(button).click()]);
      const path = testInfo.outputPath(download.suggestedFilename());
      await download.saveAs(path);
      await lab.button('Close').click();
      return path;
    });
  },
});

export { expect };
