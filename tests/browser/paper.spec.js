import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pack } from '../../src/run/packed-lesson.ts';
import { folders } from '../lessons/course.js';
import { PROGRAM } from '../support/cli.js';
import { useWideFont } from './fonts.js';
import { AWKWARD, awkwardLesson, expect, test } from './taking-away.js';

const printouts = (page) => page.getByRole('group', { name: /^(Printout|打印内容)$/ }).getByRole('button');
const heading = (page) => page.getByRole('heading', { level: 2 });
/** As narrow as A4, and as short as Letter. */
const PAPER = { width: '210mm', height: '11in' };
/** The place among the buttons, and the most pages, of the longer plan, the worksheet and the key. */
const LONGEST = [
  [1, 1],
  [2, 2],
  [3, 2],
];
const pagesOf = async (page) => (await page.pdf(PAPER)).toString('latin1').match(/\/Type \/Page\b/g).length;

for (const language of ['en', 'zh-CN']) {
  test(`in ${language}, a plan prints on one page, and a worksheet or a key on at most two`, async ({
    page,
  }) => {
    test.slow();
    await useWideFont(page);
    for (const id of folders) {
      await page.goto('about:blank');
      await page.goto(`./#page=teach&lesson=${id}&lang=${language}`);
      await expect(heading(page)).toBeVisible();
      for (const [index, most] of LONGEST) {
        await printouts(page).nth(index).click();
        expect.soft(await pagesOf(page), `printout ${index} of ${id}`).toBeLessThanOrEqual(most);
      }
    }
  });
}

test('a teacher picks a lesson by keyboard, follows a row of its plan, and comes back to that plan', async ({
  lab,
  page,
}) => {
  await page.goto('./#page=lessons');
  await page.getByRole('link', { name: 'Plans and worksheets' }).click();
  const lessons = page.getByRole('combobox', { name: 'Lesson' });
  await lessons.press('ArrowDown');
  await expect(page.getByRole('row').nth(1)).toContainText('Lesson 2');
  await expect(lessons).toBeFocused();
  await lab.button('90 minutes').press('Enter');
  await expect(page.getByRole('row').last()).toContainText('–90');

  await page.getByRole('link', { name: 'Receipt only', exact: true }).press('Enter');
  await expect(lab.caption).toBeVisible();
  await expect(page).toHaveURL(/lesson=who-verifies&scenario=receipt-only/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'A class of 90 minutes' })).toBeVisible();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText('第 2 课');
});

for (const colorScheme of ['light', 'dark']) {
  test(`every printout is accessible and fits a phone, by ${colorScheme}`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`./#page=teach&lesson=${colorScheme === 'dark' ? 'clinic' : 'worker-verifier'}`);
    await expect(heading(page)).toBeVisible();
    for (const printout of await printouts(page).all()) {
      await printout.click();
      await lab.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
}

test('the notes state the time that the plan gives the lesson, and never print', async ({ lab, page }) => {
  await lab.open();
  await page.getByText('Teaching notes').click();
  const notes = page.getByRole('article', { name: 'Teaching notes' });
  await expect(notes).toContainText('Answer');
  const [minutes] = /\d+/.exec(await page.getByText('With a class, this lesson takes').innerText());
  await page.emulateMedia({ media: 'print' });
  await expect(notes).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: 'Plans and worksheets' }).click();
  await expect(page.getByRole('row', { name: 'Last exercise' })).toContainText(`–${minutes}`);
});

test('the page never opens on the key', async ({ lab, page }) => {
  await page.goto('./#page=teach');
  await lab.button('Key').click();
  await expect(heading(page)).toContainText('Key:');
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await page.getByRole('link', { name: 'Plans and worksheets' }).click();
  await expect(lab.button('Worksheet')).toHaveAttribute('aria-pressed', 'true');
});

test('a lesson that does not exist is named, and another can be picked', async ({ page }) => {
  await page.goto('./#page=teach&lesson=clinik&lang=zh-CN');
  await expect(page.getByRole('alert')).toContainText(/\p{Script=Han}.*clinik/u);
  await page.getByRole('combobox').selectOption('clinic');
  await expect(heading(page)).toHaveText('45 分钟的课时安排');
});

for (const place of ['a link', 'a file']) {
  test(`a user’s lesson in ${place} has a plan, a worksheet and a key`, async ({ lab, page, openFile }) => {
    if (place === 'a link') await lab.open(`own=1&packed=${pack(awkwardLesson)}.end`);
    else {
      const [source, file] = ['own.json', 'own.html'].map((name) => test.info().outputPath(name));
      writeFileSync(source, awkwardLesson);
      execFileSync(process.execPath, [PROGRAM, 'export', source, '--html', file]);
      await openFile(file);
    }
    await page.getByText('Teaching notes').click();
    await page.getByRole('link', { name: 'Plans and worksheets' }).click();
    await lab.button('Worksheet').click();
    await expect(heading(page)).toHaveText(AWKWARD);
    await expect(page.getByRole('combobox')).toHaveCount(0);
    await lab.button('Key').click();
    await expect(page.getByRole('img', { name: AWKWARD })).toContainText('Bob');
    await lab.button('45 minutes').click();
    await page.getByRole('link', { name: 'Opening' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(AWKWARD);
  });
}
