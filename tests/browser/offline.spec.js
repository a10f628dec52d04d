import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pack } from '../../src/run/packed-lesson.ts';
import { PROGRAM } from '../support/cli.js';
import { openTeacherWindow } from './presenting.js';
import { AWKWARD, awkwardLesson, expect, test } from './taking-away.js';

function exported(...args) {
  const path = test.info().outputPath('exported.html');
  execFileSync(process.execPath, [PROGRAM, 'export', ...args, '--html', path]);
  return path;
}

const pages = (page) => page.getByRole('navigation', { name: 'Site' }).getByRole('link');

test('the course plays, searches, sets challenges and presents from a file @core', async ({
  lab,
  page,
  openFile,
}) => {
  await openFile(exported());
  await expect(page.getByRole('article')).toContainText('private context');
  await lab.button('What if…').click();
  await lab.button('Search').click();
  await lab.button('Search every order').click();
  await lab.button(/An order that ends wrong/).click();
  await expect(lab.player.getByText('Name unavailable', { exact: true })).toBeVisible();

  await expect(pages(page)).toHaveText(['Lessons', 'Challenges']);
  await pages(page).last().click();
  await page.getByRole('link', { name: /Close the race/ }).click();
  await lab.button('Test every order').click();
  await expect(page.getByText('One order of events ends wrong')).toBeVisible();

  await page.getByRole('link', { name: /Next lesson/ }).click();
  await expect(page).toHaveURL(/who-verifies/);
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByRole('article')).toContainText('验收');
  await page.getByRole('link', { name: 'English' }).click();
  await lab.button('Present').click();
  const teacher = await openTeacherWindow(page);
  await expect(teacher.getByRole('region', { name: 'Say and ask' })).toContainText('Misconception');
  await expect(teacher.locator('.teacher')).toHaveCSS('position', 'fixed');
  await teacher.keyboard.press('PageDown');
  await expect(page.locator('.presenter .scene')).toBeVisible();
});

test('a lesson’s text stays text, and its file offers nothing that it lacks', async ({
  lab,
  page,
  openFile,
}) => {
  const source = test.info().outputPath('awkward.json');
  writeFileSync(source, awkwardLesson);
  await openFile(exported(source));
  expect((await page.getByRole('heading', { level: 1 }).textContent()).trim()).toBe(AWKWARD);
  await expect(page.getByRole('article')).toContainText('See the first lesson or');
  await expect(page.getByRole('main').getByRole('link')).toHaveText(['the end']);
  await expect(pages(page)).toHaveText(['Lessons']);

  await lab.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText([
    'Close',
    'Save as SVG',
    'Save as PNG',
    'Print',
  ]);
  await lab.expectAccessible();
});

test('the site and the command line give the same file, which opens on what was chosen', async ({
  lab,
  page,
  save,
  openFile,
}) => {
  await lab.open('scenario=stale-contract&set.field=name');
  const path = await save('This lesson');
  const twin = exported('agent-teams', '--scenario', 'stale-contract', '--set', 'field=name', '--lang', 'en');
  expect(readFileSync(path).equals(readFileSync(twin))).toBe(true);
  expect(readFileSync(await save('The whole course')).equals(readFileSync(exported('--lang', 'en')))).toBe(
    true,
  );

  await openFile(path);
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toHaveValue('stale-contract');
  await expect(page.getByRole('button', { pressed: true })).toHaveText(['name']);
  await expect(page.getByRole('link', { name: /Next lesson/ })).toHaveCount(0);
});

test('a lesson that came in a link can be downloaded', async ({ lab, page, save, openFile }) => {
  await lab.open(`own=1&packed=${pack(awkwardLesson)}.end`);
  await openFile(await save('This lesson'));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('</script><!--');
  await lab.playToEnd();
  await lab.button('Recap').click();
  await expect(lab.caption.getByText('What is true')).toBeVisible();
});

test('a download that cannot be made says so', async ({ page }) => {
  await page.route('**/template.html', (route) => route.fulfill({ body: '<p>Sign in to this network.' }));
  await page.goto('./');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'This lesson', exact: true }).click();
  await expect(page.getByText('The file could not be made.')).toBeVisible();
});
