import { fontsIn, useWideFont } from './fonts.js';
import { expect, test } from './lab.js';

const WHOLLY = { ratio: 1 };
const WIDE = 'DejaVu Sans';

const clippedIn = (group) =>
  group.evaluate(({ children }) =>
    [...children].filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );

function testFit(lang, font) {
  test(`at 1280×720 every step fits one screen, in ${lang} and ${font}`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await lab.open(`lang=${lang}`);
    await expect.poll(() => fontsIn(lab.controls)).toEqual([font]);
    await lab.playToEnd(async () => {
      await expect(page.getByRole('heading', { level: 1 })).toBeInViewport(WHOLLY);
      await expect(lab.slider).toBeInViewport(WHOLLY);
      expect(await lab.caption.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    });
  });

  test(`at 320 px nothing scrolls sideways and the controls stay in reach, in ${lang} and ${font}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await lab.open(`lang=${lang}`);
    await expect.poll(() => fontsIn(lab.controls)).toEqual([font]);
    await lab.playToEnd(async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await expect(lab.caption).toBeInViewport(WHOLLY);
      await expect(lab.controls).toBeInViewport(WHOLLY);
      expect(await clippedIn(lab.controls)).toEqual([]);
    });
  });
}

for (const lang of ['en', 'zh-CN']) {
  testFit(lang, 'Inter');

  // The widget and the offline file take the reader's font, which may be much wider than the site's.
  test.describe('with a wide font', () => {
    test.beforeEach(({ page }) => useWideFont(page));
    testFit(lang, WIDE);

    test(`at 320 px the widget clips no control, in ${lang}`, async ({ lab, page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.goto(`./embed.html#lang=${lang}`);
      await expect.poll(() => fontsIn(lab.controls)).toEqual([WIDE]);
      await lab.playToEnd(async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
        expect(await clippedIn(lab.controls)).toEqual([]);
      });
    });
  });

  for (const colorScheme of ['light', 'dark']) {
    test(`axe finds nothing in the ${colorScheme} theme, in ${lang}`, async ({ lab, page }) => {
      await page.emulateMedia({ colorScheme });
      // Between them: waiting mail, a stale fact, every task state, a failed check and the recap.
      await lab.open(`at=update-sent&lang=${lang}`);
      await lab.expectAccessible();
      await lab.open(`scenario=stale-contract&lang=${lang}`);
      await expect(lab.button(/^(Next|下一步)$/)).toBeHidden();
      await lab.expectAccessible();
    });
  }
}
