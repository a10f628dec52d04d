// Every slide of the course fits a projector, in type that the back row can read.
import { folders } from '../lessons/course.js';
import { expect, test } from './lab.js';
import { faultsIn } from './legibility.js';
import { present, turn } from './presenting.js';

/** Runs in the page. In pixels. */
function smallestTypeIn(root) {
  const texts = [...root.querySelectorAll('*')].filter(
    (element) =>
      [...element.childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim()) &&
      element.checkVisibility() &&
      !element.closest('.unseen'),
  );
  return Math.min(...texts.map((element) => parseFloat(getComputedStyle(element).fontSize)));
}

/** Votes for the last option, and so takes a wrong answer or the other way at least some of the time. */
async function faultsOnSlides(lab, page, id, least) {
  const slide = page.locator('.presenter');
  const [faults, seen] = [[], []];
  while (page.url().includes(`lesson=${id}`)) {
    await lab.settle();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const text = await slide.innerText();
    if (text === seen.at(-1)) break;
    seen.push(text);
    if (await slide.getByRole('textbox').count()) await slide.getByRole('textbox').last().fill('23');
    // A challenge's list of moves may scroll.
    const found = (await slide.locator('.player').count()) ? [] : await slide.evaluate(faultsIn);
    const size = await slide.evaluate(smallestTypeIn);
    if (size < least) found.push(`type of ${size} px`);
    faults.push(...found.map((fault) => `slide ${seen.length}: ${fault}`));
    await turn(page);
  }
  expect(seen.length).toBeGreaterThan(15);
  return faults;
}

for (const [width, height, least] of [
  [1920, 1080, 22],
  [1024, 768, 13],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, colorScheme: 'dark' });

    for (const lang of ['en', 'zh-CN'])
      for (const id of folders)
        test(`every slide of ${id} fits, in ${lang}`, async ({ lab, page }) => {
          await present(lab, page, `lesson=${id}&lang=${lang}`);
          await expect(page.getByRole('heading').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
          expect(await faultsOnSlides(lab, page, id, least)).toEqual([]);
        });

    test('the timeline takes the scene’s place, and cuts no words off', async ({ lab, page }) => {
      await present(lab, page, 'lesson=worker-pool');
      await lab.button('Timeline').click();
      expect(await faultsOnSlides(lab, page, 'worker-pool', least)).toEqual([]);
    });
  });
}
