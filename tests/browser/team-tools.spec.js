// The tools and the challenges on a pool of workers, which a link carries.
import { readFileSync } from 'node:fs';
import { encodeLink } from '../../src/run/link.ts';
import { pack } from '../../src/run/packed-lesson.ts';
import { expect, test } from './lab.js';
import { headline, memberMenu, move, moveOf } from './steering.js';

const packed = pack(readFileSync(new URL('../examples/mailing.yaml', import.meta.url), 'utf8'));
const mailing = (link) => encodeLink({ packed, ...link });
const tools = (page) => page.locator('.guide .tools');

test('a fix that adds a turn is judged under faults, and a reload keeps it', async ({ lab, page }) => {
  await lab.open(mailing({ challenge: 'outlive-a-worker' }));
  await expect(page.getByText('up to 1 fault (a stopped member), aimed at the workers')).toBeVisible();
  await lab.button('Change nothing').click();
  await expect(headline(page)).toHaveText('It does need a change');

  const offer = lab.button(/A new turn for Lead/);
  await offer.press('Enter');
  await expect(offer).toBeFocused();
  await page.reload();
  await expect(offer).toHaveAttribute('aria-pressed', 'true');
  await lab.button('Test every order').click();
  await expect(tools(page)).toContainText('breaks the rule “No customer is mailed twice”');
  await lab.expectAccessible();

  await lab.button(/^Remove: Add 1/).click();
  await lab.button(/^Add: Write 1/).click();
  await lab.button(/^Move up: Write 1/).click();
  await lab.button('Test every order').click();
  await expect(headline(page)).toHaveText('Fixed');
});

test('a sound team is solved by changing nothing, and only once that is said', async ({ lab, page }) => {
  await lab.open(mailing({ challenge: 'leave-it' }));
  await lab.button('All challenges').click();
  await expect(lab.button(/Two workers, one outbox/)).not.toContainText('Solved');
  await lab.button(/Two workers, one outbox/).click();
  await lab.button('Change nothing').click();
  await expect(headline(page)).toHaveText('Right: it is sound');
  await tools(page).getByRole('button', { name: 'All challenges' }).click();
  await expect(lab.button(/Two workers, one outbox/)).toContainText('Solved');
});

test('the keyboard points at a move in the list', async ({ lab, page }) => {
  await lab.open(mailing({ challenge: 'find-the-move' }));
  await expect(lab.forward).toHaveText('Pick a move');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByRole('radio').last().press('Enter');
  await expect(headline(page)).toHaveText('Move 8 is too late');
  await expect(tools(page)).toContainText('the worker only did its job');
  await lab.expectAccessible();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowUp');
  await expect(lab.slider).toHaveValue('4');
  await page.keyboard.press('Enter');
  await expect(headline(page)).toHaveText('That is the move');
});

test('a press on the timeline points at a move', async ({ lab, page }) => {
  await lab.open(mailing({ challenge: 'find-the-move' }));
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: /takes back/ })
    .click();
  await expect(page.getByRole('radio', { name: /Lead takes/ })).toBeChecked();
  await lab.button('It is move 4').click();
  await expect(headline(page)).toHaveText('That is the move');
});

test('a release by hand breaks the rule, and Why? goes back to it', async ({ lab, page }) => {
  await lab.open(mailing({ challenge: 'mail-twice' }));
  await move(page, 'Worker 1', 2);
  await memberMenu(page, 'Lead').click();
  await lab.button('Put “Welcome mail” back on the board').click();
  await lab.button('Let it run').click();
  await expect(headline(page)).toHaveText('You broke it');
  await expect(moveOf(page, 'Worker 1')).toHaveText('cannot go on: a rule is broken');

  await lab.button('Why?').click();
  await tools(page)
    .getByRole('button', { name: /^Why did “No customer/ })
    .click();
  await expect(page.getByRole('list', { name: 'The trail' })).toContainText(
    'Lead takes “Welcome mail” from Worker 1',
  );
  await lab.expectAccessible();
});

test('a broken rule and an awaited lock can be pressed in the scene', async ({ lab, page }) => {
  await lab.open(mailing({ scenario: 'hasty', at: 'end' }));
  await lab.button('Why? No customer is mailed twice').click();
  await expect(headline(page)).toHaveText('Why did “No customer is mailed twice” break?');

  const fix = { work: ['claimed', 'locked', 'mailed', 'finished'] };
  await lab.open(
    mailing({
      challenge: 'leave-it',
      fix,
      at: 'end',
      moves: [...Array(5).fill('worker1'), 'worker2', 'worker2'],
    }),
  );
  await lab.button('Why? outbox').click();
  await expect(headline(page)).toHaveText('Why does Worker 2 wait for “outbox”?');
  await expect(page.getByRole('list', { name: 'The trail' })).toContainText('Worker 1 takes the lock');
});

test('Search aims its faults, and lists each rule as held or broken', async ({ lab, page }) => {
  const rules = page.getByRole('list', { name: 'What the search found of each rule' }).getByRole('listitem');
  await lab.open(mailing({ set: { rescue: 'lead' } }));
  await lab.button('What if…').click();
  await lab.button('Search').click();
  await page.getByRole('group', { name: 'Faults allowed' }).getByRole('button', { name: '1' }).click();
  for (const name of ['a wiped context', 'a stopped member', 'Lead'])
    await page.getByRole('checkbox', { name }).click();
  await lab.button('Search every order').click();
  await expect(rules).toHaveText([/Holds in every order/, /Holds in every order/]);

  await page.getByRole('checkbox', { name: 'the workers' }).check();
  await lab.button('Search every order').click();
  await expect(rules).toHaveText([/mailed twice.*Broken in/, /Holds in every order/]);
  await lab.expectAccessible();
  await rules.getByRole('button').click();
  await expect(page.getByRole('list', { name: 'How it comes about' })).toContainText('That breaks the rule');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test('taps point at a move', async ({ lab, page }) => {
    await lab.open(mailing({ challenge: 'find-the-move' }));
    await page.getByRole('radio', { name: /Lead takes/ }).tap();
    await lab.button('It is move 4').tap();
    await expect(headline(page)).toHaveText('That is the move');
    await expect(headline(page)).toBeInViewport();
  });
});
