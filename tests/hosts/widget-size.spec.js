// What a page fetches to show the first lesson in the widget.
import { gzipSync } from 'node:zlib';
import { languagesIn, LOCALES } from '../../tools/locales/read.js';
import { expect, tag, test } from './widget.js';

const LIMIT = 110_000;
const figure = (bytes) => bytes.toLocaleString('en');

for (const lang of languagesIn(LOCALES)) {
  test(`the first lesson in ${lang} is at most ${figure(LIMIT)} bytes of gzip`, async ({ embed, page }) => {
    const bodies = [];
    page.on('response', (response) => response.url().includes('/embed/') && bodies.push(response.body()));
    const { player, slider } = await embed(tag(`lang="${lang}"`));
    await expect(slider).toBeVisible();
    await expect(player).toHaveAttribute('lang', lang);
    // One part may ask for another, so count only when the page has stopped asking.
    await page.waitForLoadState('networkidle');

    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`The first lesson in ${lang}: ${figure(total)} bytes of gzip, in ${sizes.length} files.`);
    expect(total).toBeLessThanOrEqual(LIMIT);
  });
}
