import { expect, test } from './lab.js';

async function openTool(lab, fragment, tool) {
  await lab.open(fragment);
  await lab.button('What if…').click();
  await lab.button(tool).click();
}

test('choosing who moves finds the race, keeps the story, and gives a link that reproduces it', async ({
  lab,
  page,
}) => {
  await openTool(lab, 'at=api-done', 'Take control');
  const frontend = page
    .getByRole('group', { name: 'Who moves next?' })
    .getByRole('button', { name: /^Frontend/ });
  for (let move = 0; move < 3; move++) await frontend.click();
  await expect(lab.caption).toContainText('Frontend starts a turn; its mailbox is empty.');
  await expect(page.getByRole('group', { name: 'Your runs' }).getByRole('button')).toHaveText([
    'As told',
    'Branch 1',
  ]);
  await lab.expectAccessible();

  await page.keyboard.press('End');
  await expect(page).toHaveURL(/moves=.*at=end/);
  await lab.button('As told').click();
  await expect(page.getByText('Name unavailable', { exact: true })).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(page.getByText('Name unavailable', { exact: true })).toBeVisible();
});

test('acting in the past of a branch forks it again', async ({ lab, page }) => {
  await openTool(lab, 'at=update-sent', 'Take control');
  await page.getByLabel('Inject a fault').selectOption('frontend:drop');
  await lab.button('Inject').click();
  await expect(lab.caption).toContainText('The message to Frontend is lost.');
  await lab.button('Back').click();
  await page.getByLabel('Inject a fault').selectOption('frontend:wipe');
  await lab.button('Inject').click();
  await expect(lab.button('Branch 2')).toHaveAttribute('aria-pressed', 'true');

  await lab.button('Compare').click();
  await expect(page.getByLabel('Compare this run with').locator(':checked')).toHaveText('Branch 1');
  await expect(
    page.getByText(/^(This run · Frontend’s context is wiped|Branch 1 · The message to Frontend is lost)/),
  ).toHaveCount(2);
});

test('Escape closes the tools, and hands the keyboard back to their button', async ({ lab, page }) => {
  await openTool(lab, 'at=api-done', 'Take control');
  await page.getByLabel('Act as').press('Escape');
  await expect(page.getByLabel('Act as')).toBeHidden();
  await expect(lab.button('What if…')).toBeFocused();
});

test('an action that the rules refuse is explained', async ({ lab, page }) => {
  await openTool(lab, 'at=api-done', 'Take control');
  await page.getByLabel('Act as').selectOption('backend');
  await page.getByLabel('Action').selectOption('backend:claim:t3');
  await lab.button('Do it').click();
  await expect(lab.caption).toContainText('Backend is refused: t3 “Bind the data” still waits for t2');
});

test('comparing with Status only marks the one message', async ({ lab, page }) => {
  await openTool(lab, '', 'Compare');
  await expect(page.getByText('This run · Backend sends field = display_name to Frontend.')).toBeVisible();
  await expect(page.getByText('Status only · has no such move here.')).toBeVisible();
  await lab.expectAccessible();
});

test('Why? on the failed check says where the field stopped', async ({ lab, page }) => {
  await lab.open('scenario=stale-contract');
  await lab.button('Why? Profile preview').click();
  await expect(page.getByText('Why did “Profile preview” fail?')).toBeVisible();
  await expect(
    page.getByText('Backend knows field = display_name, but never sent it to Frontend.'),
  ).toBeVisible();
  await expect(page.getByText('Frontend starts out with field = name.')).toBeVisible();
  await lab.expectAccessible();
});

test('the search, in a worker, finds the race and opens it; sending first holds in every order', async ({
  lab,
  page,
}) => {
  await openTool(lab, '', 'Search');
  const worker = page.waitForEvent('worker');
  await lab.button('Search every order').click();
  await worker;
  await expect(page.getByRole('figure')).toContainText('says nothing about how likely');
  await lab.expectAccessible();
  await lab.button(/An order that ends wrong/).click();
  await expect(lab.slider).toHaveValue('20');
  await expect(page.getByText('Name unavailable', { exact: true })).toBeVisible();

  await page.getByRole('combobox', { name: /Scenario/ }).selectOption('send-first');
  await expect(page.getByRole('figure')).toHaveCount(0);
  await lab.button('Search every order').click();
  await expect(page.getByText('It works in every order of events.')).toBeVisible();
});

test('without a worker, a long search shows progress and can be cancelled', async ({ lab, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await openTool(lab, 'lesson=team-shapes&scenario=peers&set.size=6', 'Search');
  await page.getByRole('group', { name: 'Faults allowed' }).getByRole('button', { name: '2' }).click();
  await lab.button('Search every order').click();
  await expect(page.getByText(/Searching: [1-9][\d,]* states/)).toBeVisible();
  await lab.button('Cancel').click();
  await expect(page.getByText(/^Cancelled/)).toBeVisible();
});

test('an order that never ends opens on its loop', async ({ lab, page }) => {
  await openTool(lab, 'lesson=worker-verifier&scenario=no-limit', 'Search');
  await lab.button('Search every order').click();
  await lab.button(/An order that never ends/).click();
  await expect(page.getByText(/moves \d+–\d+ can repeat for ever/)).toBeVisible();
});

test('a decision in a person’s role changes how the run ends', async ({ lab, page }) => {
  await lab.open('lesson=worker-verifier&scenario=escalation');
  const options = page.getByRole('group', { name: 'You decide' }).getByRole('button');
  while ((await options.count()) === 0) await lab.button('Next').click();
  await options.last().click();
  await lab.playToEnd();
  await expect(page).toHaveURL(/=stop/);
  await expect(page.getByRole('list', { name: 'The task’s states' }).locator('[aria-current]')).toHaveText(
    'failed',
  );
});

test('a cell of a comparison table opens its run, with the verifier’s evidence marked', async ({
  lab,
  page,
}) => {
  await lab.open('lesson=who-verifies&at=end');
  await page
    .getByRole('row', { name: /^Unchanged/ })
    .getByRole('button')
    .last()
    .click();
  await expect(page).toHaveURL(/set\.evidence=receipt/);
  await expect(page.getByRole('listitem').filter({ hasText: 'read by Verifier' })).toContainText('receipt');
  await page.getByText('Audit trail').click();
  await expect(page.getByRole('row', { name: /Verifier passes/ })).toContainText('from the receipt');
});

test('the course page lists the lessons, and each leads to the next', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Glossary' })).toBeVisible();
  await lab.expectAccessible();
  await page.getByRole('link', { name: /Done is not the same as told/ }).click();
  await page.getByRole('link', { name: /^Next lesson/ }).click();
  await expect(page).toHaveURL(/lesson=who-verifies/);
});
