// What the stage must not hide, cross out or seem to say.
import { expect, test } from './lab.js';

const PHONE = { width: 375, height: 667 };
const sceneOf = (page) => page.locator('.frame .scene');

test('the line between two values that differ crosses no word', async ({ lab, page }) => {
  for (const place of ['scenario=invitations', 'lesson=field-failures&scenario=dinner']) {
    await lab.open(`${place}&at=end`);
    const line = sceneOf(page).locator('.clash > path:not(.sign)');
    await expect(line).toBeAttached();
    const crossed = () =>
      line.evaluate((path) => {
        const way = path.getBoundingClientRect();
        return [...path.closest('.scene').querySelectorAll('.shelf > ul .paper p')]
          .filter((text) => {
            const { left, right, top, bottom } = text.getBoundingClientRect();
            return left < way.right && way.left < right && top + 3 < way.bottom && way.top < bottom - 3;
          })
          .map(({ textContent }) => textContent);
      });
    await expect.poll(crossed).toEqual([]);
  }
});

test('a value that has just been replaced is struck out, even if it is code', async ({ lab }) => {
  await lab.open('at=next-turn');
  const old = lab.context('Frontend').getByRole('deletion').locator('code');
  await expect(old).toHaveText('name');
  await expect(old).toHaveCSS('text-decoration-line', 'line-through');
});

test('the board is named, and a failed task does not stand under “Done”', async ({ lab, page }) => {
  const heads = sceneOf(page).locator('.heads');
  await lab.open('lesson=worker-verifier&scenario=retry&at=end');
  await expect(sceneOf(page).getByText('· Task board')).toBeVisible();
  await expect(heads).toContainText('Done');
  await lab.open('lesson=worker-verifier&scenario=fault-only&at=end');
  await expect(heads).toContainText('Ended');
});

test('a laptop folds no file or fact for which it has room', async ({ lab, page }) => {
  for (const place of [
    'field-failures&scenario=long-turn',
    'worker-verifier&scenario=fault-only',
    'shared-files&scenario=one-order',
  ]) {
    await lab.open(`lesson=${place}&at=start`);
    await lab.playToEnd(async () => {
      await lab.settle();
      await expect(sceneOf(page).getByRole('button', { name: /^\+\d/ })).toHaveCount(0);
    });
  }
});

test('on a phone, a notebook shows what it holds', async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await lab.open('lesson=field-failures&scenario=dinner&at=end');
  await expect(sceneOf(page).locator('[data-thing^="notebook:"]')).toContainText('4');
});

test('on a phone, the “?” of a choice keeps clear of the heading', async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await lab.open('at=api-done');
  const heading = await sceneOf(page).locator('.eyebrow').first().boundingBox();
  expect((await sceneOf(page).locator('.asks').boundingBox()).y).toBeGreaterThanOrEqual(
    heading.y + heading.height,
  );
});
