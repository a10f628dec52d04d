import { expect, test } from './lab.js';

const WHOLLY = { ratio: 1 };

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
  await expect(lab.button('Let it run')).toBeInViewport();
  await page.getByRole('heading', { level: 1 }).tap();
  await lab.open('challenge=close-the-race');
  await expect(lab.button('Test every order')).toBeInViewport();
});

test('each answer to “Why?” comes into view, and not only the first', async ({ lab, page }) => {
  await lab.open();
  for (const fact of ['field', 'goal']) {
    await lab
      .button(new RegExp(`^Why\\? .*${fact}`))
      .first()
      .tap();
    await expect(
      page.getByRole('heading', { name: /Where did \w+ get/ }).filter({ hasText: fact }),
    ).toBeInViewport();
  }
});

test('the end of Status only shows all three members and the broken page', async ({ lab, page }) => {
  await lab.open('scenario=status-only&at=end');
  for (const name of ['Lead', 'Backend', 'Frontend']) await expect(lab.member(name)).toBeInViewport(WHOLLY);
  await expect(page.getByText('Name unavailable')).toBeInViewport(WHOLLY);
  await expect(lab.caption).toBeInViewport(WHOLLY);
});

test('Receipt only keeps the to-do file in view', async ({ lab }) => {
  await lab.open('lesson=who-verifies&scenario=receipt-only&at=work');
  await expect(lab.player.locator('[data-thing="file:list"]')).toBeInViewport(WHOLLY);
});

test('the timeline is a tap away, and what is folded opens', async ({ lab, page }) => {
  await lab.open('lesson=team-shapes&scenario=engine&at=drafts');
  await page.getByRole('group', { name: 'What is recorded' }).getByRole('button', { name: /more$/ }).tap();
  await expect(page.getByRole('dialog', { name: 'Task board' }).getByRole('listitem')).toHaveCount(4);
  await page.keyboard.press('Escape');
  await lab.button('Timeline').tap();
  await expect(lab.slider).toBeAttached();
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a link that is cut off says so in Chinese', async ({ page }) => {
    await page.goto('./#own&packed=abc');
    await expect(page.getByRole('alert')).toContainText('这个链接不完整');
  });
});
