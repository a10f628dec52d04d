import { expect, test } from './lab.js';

test(
  'Send update: the field waits in the mailbox, enters the context, and the page works',
  { tag: '@core' },
  async ({ lab, page }) => {
    const frontend = lab.member('Frontend');
    const context = frontend.getByRole('list', { name: 'Private context' });
    await lab.open();
    await expect(lab.button('Send update')).toHaveAttribute('aria-pressed', 'true');

    for (let press = 0; press < 5; press++) await lab.button('Next').click();
    await expect(lab.caption).toContainText('waits in its mailbox');
    await expect(frontend).toContainText('display_name');
    await expect(context).toContainText(/\bname.*out of date/s);

    for (let press = 0; press < 2; press++) await lab.button('Next').click();
    await expect(context).toContainText('display_name');
    await expect(context).not.toContainText('out of date');

    await lab.playToEnd();
    await expect(lab.caption).toContainText('gets Ada');
    await lab.button('Recap').click();
    await expect(page.getByText('The page works because')).toBeInViewport();
  },
);

test(
  'Status only: every task is completed, and the page is broken',
  { tag: '@core' },
  async ({ lab, page }) => {
    await lab.open();
    await lab.button('Status only').click();
    await lab.playToEnd();
    await expect(page.getByText(/^\s*completed · \w+\s*$/)).toHaveCount(3);
    await expect(
      page.getByRole('listitem').getByText('Name unavailable', { exact: true }).first(),
    ).toBeVisible();
    await expect(lab.member('Frontend')).toContainText('out of date');
  },
);

test(
  'Stale contract opens on the broken page, and Back leads to the cause',
  { tag: '@core' },
  async ({ lab }) => {
    await lab.open();
    await lab.button('Stale contract').click();
    await expect(lab.caption).toContainText('yet the page says Name unavailable');
    for (let press = 0; press < 4; press++) await lab.button('Back').click();
    await expect(lab.caption).toContainText('opens its mailbox and finds it empty');
    for (let press = 0; press < 2; press++) await lab.button('Back').click();
    await expect(lab.caption).toContainText('Backend should have told Frontend here');
  },
);

test('each recap leads on to the next scenario, where that one opens', async ({ lab, page }) => {
  await lab.open('at=end');
  await lab.button('Go on to “Status only”').click();
  await expect(lab.caption).toContainText('A team of AI agents');
  await expect(lab.button('Status only')).toBeInViewport();
  await page.keyboard.press('End');
  await lab.button('Go on to “Stale contract”').click();
  await expect(lab.caption).toContainText('Press Back');
  await expect(page.getByRole('button', { name: /Go on to/ })).toHaveCount(0);
});

test('a refusal is shown with its reason', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption('Claim too early');
  await expect(lab.caption).toContainText(/Backend is refused: .*still waits for .*t2/);
});

test.describe('a prediction', () => {
  test.beforeEach(async ({ lab }) => {
    await lab.open('at=claims');
    await lab.button('Next').click();
    await expect(lab.caption).toContainText('Which field will Frontend then believe in?');
  });

  for (const [guess, verdict] of [
    ['name', 'You predicted right: name'],
    ['display_name', 'You predicted display_name; it is name'],
  ]) {
    test(`of ${guess} is judged by the model`, async ({ lab }) => {
      await lab.caption.getByRole('button', { name: guess, exact: true }).click();
      await expect(lab.caption).toContainText(verdict);
      await expect(lab.button('Next')).toBeFocused();
    });
  }

  test('may be skipped', async ({ lab }) => {
    await lab.button('Next').click();
    await expect(lab.caption).toContainText('completes t1');
    await expect(lab.caption).not.toContainText('You predicted');
  });

  test('hides the marks that would give it away, until it is closed', async ({ lab, page }) => {
    const marks = page.getByText(/^\s*(out of date|believes field = name)/);
    await expect(marks).toHaveCount(0);
    await lab.expectAccessible();
    await lab.button('Back').click();
    await expect(marks).toHaveCount(2);
  });
});

test('the live region tells each step, and the transcript all of them so far', async ({ lab, page }) => {
  await lab.open('at=tasks');
  // Screen readers announce changes within a region, not a region that has been replaced.
  const region = await lab.caption.elementHandle();
  await lab.button('Next').click();
  expect(await region.textContent()).toContain('Backend claims t1');

  await page.getByText('Transcript', { exact: true }).click();
  const entries = page.getByRole('group').filter({ hasText: 'Transcript' }).getByRole('listitem');
  await expect(entries).toHaveCount(Number(await lab.slider.inputValue()) + 1);
  await expect(entries.last()).toContainText('Each task now has an owner');
  await entries.first().getByRole('button').click();
  await expect(lab.slider).toHaveValue('0');
});
