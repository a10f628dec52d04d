import AxeBuilder from '@axe-core/playwright';
import jsQR from 'jsqr';
import { expect, test } from './lab.js';
import { openTeacherWindow, present, turn } from './presenting.js';

const handsFor = (page, letter) => page.getByRole('textbox', { name: `Hands for ${letter}` });
const results = (page) => page.getByRole('list', { name: /how the class voted/ }).getByRole('listitem');

test('a clicker steps, holds at a prediction, reveals it, and goes on through the recap', async ({
  lab,
  page,
}) => {
  await present(lab, page, 'at=lead-hears');
  await turn(page);
  await expect(lab.caption).toContainText('What will it show?');
  await expect(page.getByText('nobody has checked yet')).toBeVisible();
  await expect(page.getByText('The answer')).toHaveCount(0);
  await lab.expectAccessible();

  await turn(page);
  await expect(results(page)).toHaveText([/Ada\s*The answer/, /Name unavailable\s*$/]);
  await page.keyboard.press('ArrowRight');
  await expect(lab.caption).toContainText('The page works because');
  await lab.expectAccessible();
  await lab.button('Next').click();
  await expect(lab.caption).toContainText('Try the other way');
  for (const key of ['PageUp', 'ArrowLeft', 'PageUp']) await page.keyboard.press(key);
  await expect(lab.caption).toContainText('What will it show?');
});

test('a show of hands stands beside the answer, and only digits count', async ({ lab, page }) => {
  await present(lab, page, 'scenario=status-only&at=lead-hears');
  await turn(page);
  await handsFor(page, 'A').pressSequentially('１７x');
  await handsFor(page, 'B').fill('-1');
  await turn(page);
  await expect(results(page)).toHaveText([/Ada\s*17 hands/, /The answer\s*1 hand$/]);
  await expect(lab.caption).toContainText('Compare the fields');
  await lab.expectAccessible();
  await page.keyboard.press('PageUp');
  await expect(handsFor(page, 'A')).toHaveValue('17');
});

test('what a class answers and plays is not the teacher’s progress', async ({ lab, page }) => {
  await present(lab, page, 'scenario=status-only');
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  while (!page.url().includes('who-verifies')) {
    if (await handsFor(page, 'A').count()) await page.getByRole('button', { name: /^B / }).click();
    else await turn(page);
  }
  await expect(page.getByText('Lesson 2')).toBeVisible();
  expect(await stored()).toBe(before);
  await lab.button('Leave').click();
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(page.getByText('Started').first()).toBeVisible();
  await expect(page.getByText(/^Finished|[1-9] of \d+ predictions/)).toHaveCount(0);
});

test('a reload comes back to the slides, and a new visit does not @core', async ({ lab, page }) => {
  // The clock that `present` sets would hide how the page was reached.
  await lab.open('scenario=status-only&at=lead-hears');
  await lab.button('Present').click();
  await page.reload();
  await expect(lab.button('Leave')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(handsFor(page, 'A')).toBeVisible();

  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address);
  await expect(lab.button('Present')).toBeVisible();

  await lab.button('Present').click();
  await lab.button('Leave').click();
  await page.reload();
  await expect(lab.button('Present')).toBeVisible();
});

test('the teacher’s window tells what the class is not told, and either window drives both @core', async ({
  lab,
  page,
}) => {
  await present(lab, page, 'scenario=status-only&at=lead-hears');
  const teacher = await openTeacherWindow(page);
  const [now, next, notes] = ['On the screen', 'Next', 'Say and ask'].map((name) =>
    teacher.getByRole('region', { name, exact: true }),
  );
  await expect(next).toContainText('What will it show?');
  await expect(teacher.getByRole('banner')).toContainText(/takes about \d+ min/);
  await expect(teacher.getByRole('timer').first()).toHaveText(/\d:\d\d/);

  await turn(page, teacher);
  await expect(lab.caption).toContainText('What will it show?');
  await expect(now.getByRole('button', { name: /The answer/ })).toContainText('Name unavailable');
  await expect(next).toContainText('All done, and broken');
  await expect(notes.getByRole('listitem')).toHaveText([/Point at the green board/]);
  await expect(page.getByText(/The answer|All done, and broken|Point at the green board/)).toHaveCount(0);

  await handsFor(teacher, 'A').fill('9');
  await expect(handsFor(page, 'A')).toHaveValue('9');
  await turn(page);
  await expect(results(teacher).first()).toContainText('9 hands');

  await teacher.getByRole('button', { name: 'Blank the screen' }).click();
  await expect(lab.button(/The screen is blank/)).toBeVisible();
  await teacher.getByRole('button', { name: 'Back' }).click();
  await expect(lab.caption).toContainText('What will it show?');

  await page.keyboard.press('Escape');
  await teacher.getByRole('combobox', { name: 'Lesson' }).selectOption('who-verifies');
  await expect(page.getByText('Lesson 2')).toBeVisible();
  await expect(notes).toContainText('Misconception');
  await lab.button('Leave').click();
  await expect.poll(() => teacher.isClosed()).toBe(true);
});

test('the teacher’s window is styled and accessible, follows links in the notes, and opens again', async ({
  lab,
  page,
}) => {
  await present(lab, page);
  const teacher = await openTeacherWindow(page);
  await expect(teacher.locator('.teacher')).toHaveCSS('position', 'fixed');
  await teacher.getByText('All the notes').click();
  await teacher.getByRole('link', { name: 'The repair' }).click();
  await expect(page).toHaveURL(/challenge=no-messages/);
  await expect(teacher.getByRole('region', { name: 'On the screen' })).toContainText('Hints, in order');
  expect((await new AxeBuilder({ page: teacher }).analyze()).violations).toEqual([]);

  await teacher.close();
  const again = await openTeacherWindow(page);
  await expect(again.getByRole('region', { name: 'On the screen' })).toContainText('Without a message');
});

test('a blocked window is explained', async ({ lab, page }) => {
  await present(lab, page);
  await page.evaluate(() => (window.open = () => null));
  await lab.button('Teacher’s window').click();
  await expect(page.getByRole('dialog')).toContainText('Allow pop-ups');
});

test('playing by itself also holds at a prediction', async ({ lab, page }) => {
  await present(lab, page, 'at=report');
  await lab.button('More').click();
  await lab.button('Play').click();
  await expect(lab.caption).toContainText('What will it show?');
  await lab.button('More').click();
  await expect(lab.button('Play')).toBeVisible();
});

test('neither a double press, Enter, Escape nor pointing at a card gives an answer away or leaves the question', async ({
  lab,
  page,
}) => {
  await present(lab, page, 'at=lead-hears');
  await page.clock.setFixedTime(Date.now());
  for (let press = 0; press < 2; press++) await page.keyboard.press('PageDown');
  await handsFor(page, 'A').fill('12');
  await page.keyboard.press('Enter');
  await expect(handsFor(page, 'B')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.locator('[data-thing^="file:"]').first().click();
  await expect(handsFor(page, 'A')).toHaveValue('12');

  await page.clock.setFixedTime(Date.now() + 60_000);
  await page.keyboard.press('PageDown');
  await expect(results(page).first()).toContainText('12 hands');
});

test('a lesson ends on a slide of its own, and a step back from the next lesson returns to it', async ({
  lab,
  page,
}) => {
  await present(lab, page, 'scenario=invitations&at=end');
  while (!(await page.getByText('End of the lesson').count())) await turn(page);
  await turn(page);
  await expect(page.getByText('Lesson 2')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/scenario=invitations/);
});

test('Escape and a clicker both put the menu away, and the slides stay', async ({ lab, page }) => {
  await present(lab, page, 'at=tasks');
  for (const key of ['Escape', 'PageDown']) {
    await lab.button('More').click();
    await expect(lab.button('What if…')).toBeVisible();
    await page.keyboard.press(key);
    await expect(lab.button('What if…')).toHaveCount(0);
  }
  await expect(lab.caption).toContainText('Both get to work');
  await expect(lab.button('Leave')).toBeVisible();
});

test('a key that is held down stops at a question', async ({ lab, page }) => {
  await present(lab, page, 'at=all-done');
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down('PageDown');
  await expect(lab.caption).toContainText('What will it show?');
});

test('“.” blanks the screen, the next key only brings it back, and Escape leaves', async ({ lab, page }) => {
  await present(lab, page, 'at=tasks');
  await page.keyboard.press('.');
  await expect(lab.button(/The screen is blank/)).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await turn(page);
  await expect(lab.button(/The screen is blank/)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(lab.slider).toHaveValue('2');
});

test('the slides stay when the window leaves the full screen, as it must to reach a projector', async ({
  lab,
  page,
}) => {
  await present(lab, page, 'at=tasks');
  await expect(lab.button('Full screen')).toHaveCount(0);
  await page.evaluate(() => document.exitFullscreen());
  await lab.button('Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('there is no QR code for an address that only this machine can reach', async ({ lab, page }) => {
  await present(lab, page);
  await lab.button('More').click();
  await expect(lab.button('What if…')).toBeVisible();
  await expect(lab.button('Open on a phone')).toHaveCount(0);
});

test('on a reachable address, the QR code holds the current step, and a clicker puts it away', async ({
  lab,
  page,
  baseURL,
}) => {
  // The name exists only in this browser: every request for it is answered by the local test server.
  const school = 'http://school.test/';
  await page.route(`${school}**`, async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(school, baseURL) }),
    });
  });
  await page.goto(`${school}#scenario=status-only&at=next-turn`);
  await lab.button('Present').click();
  await lab.button('More').click();
  await lab.button('Open on a phone').click();

  const picture = await page.getByRole('img', { name: 'Open on a phone' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 250 });
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        pixels: [...canvas.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(
    `${school}#v=1&lesson=agent-teams&scenario=status-only&at=next-turn&lang=en`,
  );

  await turn(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await turn(page);
  await expect(page).toHaveURL(/at=all-done/);
});

test('a lesson has teaching notes, folded away under the player', async ({ lab, page }) => {
  await lab.open();
  await page.getByText('Teaching notes').click();
  await expect(page.getByRole('article', { name: 'Teaching notes' })).toContainText(/misconception/i);
});

test('the theme that was chosen outlasts presenting', async ({ lab, page }) => {
  await lab.open('at=tasks');
  await lab.button('Switch to the dark theme').click();
  await lab.button('Present').click();
  await lab.button('Leave').click();
  await expect(lab.button('Switch to the light theme')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
