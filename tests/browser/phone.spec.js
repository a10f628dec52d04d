import { expect, test } from './lab.js';

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

test('the header folds its links into a menu, which closes when one is chosen', async ({ lab, page }) => {
  const lessons = page.getByRole('link', { name: 'Lessons', exact: true });
  await lab.open();
  await expect(lessons).toBeHidden();
  await lab.button('Menu').tap();
  await lab.expectAccessible();
  await lessons.tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lessons');
  await expect(lessons).toBeHidden();
});

test('a pasted link brings its challenge into view, also when another was open', async ({ lab, page }) => {
  await lab.open('challenge=find-the-race');
  await expect(lab.button('Play the rest')).toBeInViewport();
  await page.getByRole('heading', { level: 1 }).tap();
  await lab.open('challenge=close-the-race');
  await expect(lab.button('Test every order')).toBeInViewport();
});

test('each answer to “Why?” comes into view, and not only the first', async ({ lab, page }) => {
  await lab.open();
  for (const fact of ['field', 'goal']) {
    await lab.button(`Why? ${fact}`).first().tap();
    await expect(page.getByText(/Why does \w+ believe/).filter({ hasText: fact })).toBeInViewport();
  }
});

test('the recap scrolls into view clear of the caption', async ({ lab, page }) => {
  await lab.open('at=end');
  const heading = page.getByRole('heading', { name: 'True, believed, recorded' });
  await heading.waitFor();
  await lab.button('Recap').tap();
  await expect(heading).toBeInViewport();
  const dock = await page.locator('.dock').boundingBox();
  expect((await heading.boundingBox()).y).toBeGreaterThan(dock.y + dock.height);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a link that is cut off says so in Chinese', async ({ page }) => {
    await page.goto('./#own&packed=abc');
    await expect(page.getByRole('alert')).toContainText('这个链接不完整');
  });
});
