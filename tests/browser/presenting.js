import { expect } from '@playwright/test';

export async function present(lab, page, fragment) {
  await page.clock.setSystemTime(Date.now());
  await lab.open(fragment);
  await lab.button(/^(Present|演示)$/).click();
  await expect(page.locator('.presenter')).toBeVisible();
}

export async function openTeacherWindow(page) {
  const [teacher] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: /^(Teacher’s window|教师窗口)$/ }).click(),
  ]);
  return teacher;
}

/** Presses a clicker's button as someone does who has read the slide: by the page's clock, a second later. */
export async function turn(page, target = page) {
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 1000);
  await target.keyboard.press('PageDown');
}
