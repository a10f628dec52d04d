// What a page fetches to show the first lesson in the widget.
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { serveHost } from '../support/host.js';

const LIMIT = 70_000;

export default async function* figures() {
  const host = await serveHost();
  const browser = await launch();
  try {
    for (const lang of ['en', 'zh-CN']) {
      const page = await browser.newPage();
      const bodies = [];
      page.on('response', (response) => {
        if (response.url().includes('/embed/')) bodies.push(response.body());
      });
      const url = host.page(`<agent-team-lab lang="${lang}"></agent-team-lab>`);
      await page.goto(url);
      await page.getByRole('slider').waitFor();
      // One part may ask for another, so count only when the page has stopped asking.
      for (let known = 0; known < bodies.length; await page.waitForTimeout(2000)) known = bodies.length;
      const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
      const value = sizes.reduce((sum, size) => sum + size);
      yield {
        name: `first lesson in ${lang}: gzip of ${sizes.length} files`,
        value,
        unit: 'bytes',
        limit: LIMIT,
      };
    }
  } finally {
    await browser.close();
    await host.close();
  }
}
