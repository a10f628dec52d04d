import { expect, test } from './lab.js';
import { headline, mailMenu, memberMenu, move } from './steering.js';

const steps = (page) => page.getByRole('group', { name: 'Backend’s turn' }).getByRole('listitem');
const SEND_FIRST = [/Claim/, /Write/, /Send/, /Mark/];

test('finding the race leads to closing it', async ({ lab, page }) => {
  await lab.open('challenge=find-the-race');
  await lab.button('Let it run').click();
  await expect(page.getByText('That run did not do it.')).toBeVisible();

  await lab.button('Start over').click();
  await move(page, 'Lead', 2);
  await move(page, 'Backend', 4);
  await move(page, 'Frontend', 5);
  await lab.button('Let it run').click();
  await expect(headline(page)).toHaveText('You broke it');
  await lab.expectAccessible();

  await lab.button('Next: Close the race').click();
  await lab.button('Test every order').click();
  await expect(page.getByText('One order of events ends wrong')).toBeVisible();
  await expect(lab.caption).toContainText('the goal is not met');
  await lab.expectAccessible();

  await lab.button(/^Move up: Send/).click();
  await expect(page.getByText('One order of events ends wrong')).toBeHidden();
  await lab.button('Test every order').click();
  await expect(page.getByText('It works in every order of events')).toBeVisible();

  await lab.button('All challenges').click();
  await expect(page.getByRole('button', { name: /Solved/ })).toHaveText([/Find the race/, /Close the race/]);
});

test('the keyboard adds, moves and removes a step, and stays with it', async ({ lab, page }) => {
  await lab.open('challenge=no-messages');
  const turn = page.getByRole('group', { name: 'Frontend’s turn 2' });
  await turn.getByRole('button', { name: /^Add: Read/ }).focus();
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('Enter');
    await expect(turn.getByRole('button', { name: /^Move up: Read/ })).toBeFocused();
  }
  await expect(page).toHaveURL(/fix\.boundary=t3-claimed,contract-read,bound,/);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(turn.getByRole('button', { name: /^Add: Read/ })).toBeFocused();
});

test('a lesson’s main path ends in its challenge, which leads to the next lesson', async ({ lab, page }) => {
  for (const scenario of ['invitations', 'send-update', 'status-only']) {
    await lab.open(`scenario=${scenario}&at=start`);
    await expect(lab.forward).toHaveText('Start');
    await lab.forward.press('End');
    await expect(lab.forward).toHaveText('Recap');
  }
  await lab.forward.click();
  await lab.button('Now you fix it').click();
  await lab
    .button(/^Add: Read/)
    .last()
    .click();
  for (let presses = 0; presses < 3; presses++) await lab.button(/^Move up: Read/).click();
  await lab.button('Test every order').click();
  await expect(headline(page)).toHaveText('Fixed');
  await expect(lab.forward).toHaveText(/Next/);
  await lab.forward.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who checks the work?');
});

test('a dragged step lands where it is dropped, and a reload keeps the fix', async ({ lab, page }) => {
  await lab.open('challenge=close-the-race');
  await steps(page).last().getByText('4', { exact: true }).dragTo(steps(page).nth(2));
  await expect(page).toHaveURL(/sent,t1-completed/);
  await page.reload();
  await expect(steps(page)).toHaveText(SEND_FIRST);
});

test('only the permitted faults are on offer, as often as permitted', async ({ lab, page }) => {
  await lab.open('challenge=bad-post');
  await move(page, 'Lead', 2);
  await move(page, 'Backend', 4);
  await expect(memberMenu(page, 'Backend')).toBeHidden();
  await mailMenu(page, 'Frontend').click();
  const offers = page.getByRole('dialog').getByRole('button', { name: /^(?!Close$)/ });
  await expect(offers).toHaveText(['Lose it', 'Deliver it twice']);
  await lab.button('Deliver it twice').click();
  await expect(page.getByText('used: 1 of 1')).toBeVisible();
  await expect(mailMenu(page, 'Frontend')).toBeHidden();
});

test('a run with a forbidden fault does not count', async ({ lab, page }) => {
  await lab.open('challenge=find-the-race&moves=backend:wipe,backend:stop&at=end');
  await expect(page.getByText('so it does not count')).toBeVisible();
});

test('hints come one at a time, and outlast another tool and a change of language', async ({ lab, page }) => {
  await lab.open('challenge=close-the-race');
  await lab.button('Show a hint').click();
  await expect(page.getByText(/^Hint \d$/)).toHaveCount(1);
  await lab.button('Another hint').click();
  await lab.button('Why?').click();
  await lab.button('Challenges').click();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByText(/^提示 \d$/)).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test('the article’s closing act brings its challenge into view', async ({ lab, page }) => {
    await lab.open();
    await page.getByRole('link', { name: 'find that order yourself' }).tap();
    await expect(page.getByRole('heading', { name: /Find the race/ })).toBeInViewport();
  });

  test('the list leads to a challenge that taps can solve', async ({ lab, page }) => {
    await page.goto('./#page=challenges');
    const link = page.getByRole('link', { name: /Close the race/ });
    await expect(link).toBeVisible();
    await lab.expectAccessible();
    await link.tap();
    await expect(page.getByRole('heading', { name: /Close the race/ })).toBeInViewport();
    await lab.button(/^Move down: Mark/).tap();
    await lab.button('Test every order').tap();
    await expect(page.getByText('It works in every order of events')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
