import { expect } from '@playwright/test';

export async function present(lab, page, fragment) {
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
