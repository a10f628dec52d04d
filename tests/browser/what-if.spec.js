import { expect, test } from './lab.js';
import { headline, mailMenu, memberMenu, move, moveOf } from './steering.js';

const branches = (page) => page.getByRole('group', { name: 'Your branches' }).getByRole('button');
const sides = (page) => page.getByRole('list', { name: 'The two runs' }).getByRole('listitem');
const hops = (page) => page.getByRole('list', { name: 'The trail' }).getByRole('button');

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
  await move(page, 'Frontend', 3);
  await expect(moveOf(page, 'Frontend')).toBeFocused();
  await expect(lab.caption).toContainText('Frontend starts a turn; its mailbox is empty.');
  await expect(branches(page)).toHaveText([/^As told/, /^Branch 1.*not played to its end/]);
  await lab.expectAccessible();

  await page.keyboard.press('End');
  await expect(page).toHaveURL(/moves=.*at=end/);
  await expect(branches(page).last()).toContainText('it does not work');
  await branches(page).first().click();
  await expect(page.getByText('Name unavailable', { exact: true })).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(page.getByText('Name unavailable', { exact: true })).toBeVisible();
});

test('acting in the past of a branch forks it again', async ({ lab, page }) => {
  await openTool(lab, 'at=update-sent', 'Take control');
  await mailMenu(page, 'Frontend').click();
  await lab.expectAccessible();
  await lab.button('Lose it').click();
  await expect(lab.caption).toContainText('The message to Frontend is lost.');
  await expect(lab.button('Let it run')).toBeFocused();
  await lab.button('Undo').click();
  await memberMenu(page, 'Frontend').click();
  await lab.button('Wipe Frontend’s context').click();
  await expect(lab.button(/^Branch 2/)).toHaveAttribute('aria-pressed', 'true');

  await lab.button('Compare').click();
  await expect(page.getByLabel('Compare with').locator(':checked')).toHaveText('Branch 1');
  await expect(sides(page)).toHaveText([
    /^This run.*Frontend’s context is wiped/s,
    /^Branch 1.*The message to Frontend is lost/s,
  ]);
});

test('Escape closes a menu, then the tools, and hands the keyboard back each time', async ({ lab, page }) => {
  await openTool(lab, 'at=api-done', 'Take control');
  await memberMenu(page, 'Backend').click();
  await lab.button('Stop Backend').press('Escape');
  await expect(memberMenu(page, 'Backend')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(moveOf(page, 'Backend')).toBeHidden();
  await expect(lab.button('What if…')).toBeFocused();
});

test('an action that the rules refuse is explained', async ({ lab, page }) => {
  await openTool(lab, 'at=api-done', 'Take control');
  await memberMenu(page, 'Backend').click();
  await page.getByText('Act on a task').click();
  await lab.button('Claim “Bind the data”').click();
  await expect(lab.caption).toContainText(
    'Backend is refused: “Bind the data” still waits for “Lay out the page”',
  );
});

test('comparing with Status only marks the one message', async ({ lab, page }) => {
  await openTool(lab, '', 'Compare');
  await expect(sides(page)).toHaveText([
    /^This run.*Backend sends field = display_name to Frontend\./s,
    /^Status only.*The other run’s move never happens here\./s,
  ]);
  await expect(page.locator('.time').getByText('first difference')).toHaveCount(2);
  await lab.expectAccessible();
});

test('Why? on the failed check says where the field stopped', async ({ lab, page }) => {
  await lab.open('scenario=stale-contract');
  await lab.button('Why? Profile page').click();
  await expect(headline(page)).toHaveText('Why did “Profile page” fail?');
  await expect(
    page.getByText('Backend knows field = display_name, but never sent it to Frontend.'),
  ).toBeVisible();
  await expect(page.getByText('Frontend starts out with field = name.')).toBeVisible();
  await lab.expectAccessible();
});

test('the hops of a trail are numbered on the scene, and each goes to its move', async ({ lab, page }) => {
  await lab.open('scenario=status-only&at=end');
  await lab.button('Why? Profile page').click();
  const pinned = async () => (await page.locator('.pin').allTextContents()).join(' ').match(/\d+/g)?.length;
  await expect(hops(page)).toHaveCount(7);
  await expect.poll(pinned).toBe(7);
  await hops(page).nth(3).click();
  await expect(lab.caption).toContainText('Frontend');
  await expect(hops(page).nth(3)).toHaveAttribute('aria-current', 'step');
  await expect(hops(page)).toHaveCount(7);
  await expect.poll(pinned).toBe(4);
});

test('an open question takes the tool’s place until it is skipped', async ({ lab, page }) => {
  await lab.open('at=update-sent');
  while (!(await lab.caption.getByRole('group').isVisible())) await lab.forward.click();
  await lab.button('What if…').click();
  await lab.button('Compare').click();
  await expect(lab.caption.getByRole('button').first()).toBeVisible();
  await expect(sides(page)).toHaveCount(0);
  await lab.expectAccessible();
  await lab.button('Skip').click();
  await expect(sides(page)).toHaveCount(2);
});

test('on a phone, any member of a crowd can be moved with the scene in view', async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openTool(lab, 'lesson=team-shapes&scenario=peers&set.size=6&at=12', 'Take control');
  await page.getByRole('button', { name: /Worker 6/ }).click();
  await move(page, 'Worker 6', 1);
  await expect(lab.caption).toContainText('Worker 6');
  await lab.expectAccessible();
  for (const tool of ['Why?', 'Compare', 'Search', 'Challenges']) {
    await lab.button(tool).click();
    await expect(headline(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.scene').first()).toBeInViewport({ ratio: 1 });
  }
});

test('the search, in a worker, finds the race and opens it; sending first holds in every order', async ({
  lab,
  page,
}) => {
  await openTool(lab, '', 'Search');
  const worker = page.waitForEvent('worker');
  await lab.button('Search every order').click();
  await worker;
  await expect(page.locator('.tools').getByRole('figure')).toContainText('says nothing about how likely');
  await lab.expectAccessible();
  await lab.button(/An order that ends wrong/).click();
  await expect(lab.slider).toHaveValue('20');
  await expect(page.getByText('Name unavailable', { exact: true })).toBeVisible();

  const reasons = page.getByRole('list', { name: 'How it comes about' }).getByRole('button');
  await expect(reasons.last()).toContainText('the goal is missed');
  await lab.expectAccessible();
  await reasons.filter({ hasText: 'comes too late' }).click();
  await expect(lab.slider).toHaveValue('12');
  await reasons.last().click();

  await lab.button('Why? Profile page').click();
  await lab.button('Search').click();
  await lab.button('Map of all orders').click();
  await expect(page.locator('.tools').getByRole('figure')).toContainText('says nothing about how likely');

  await lab.button('Back to the story').click();
  await page.getByRole('combobox', { name: /Scenario/ }).selectOption('send-first');
  await lab.button('What if…').click();
  await expect(headline(page)).toHaveText('Can it go wrong?');
  await expect(page.locator('.tools').getByRole('figure')).toHaveCount(0);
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
  await expect(page.getByText(/The search was cancelled. This is not a proof/)).toBeVisible();
  await expect(lab.button(/^An order that/).first()).toBeVisible();
});

test('an order that never ends opens on its loop', async ({ lab, page }) => {
  await openTool(lab, 'lesson=worker-verifier&scenario=no-limit', 'Search');
  await lab.button('Search every order').click();
  await lab.button(/An order that never ends/).click();
  await expect(page.getByText(/Moves \d+ to \d+ leave everything as it was/)).toBeVisible();
});

test('a decision in a person’s role changes how the run ends', async ({ lab, page }) => {
  await lab.open('lesson=worker-verifier&scenario=escalation');
  const options = page.getByRole('group', { name: 'Your call' }).getByRole('button');
  while ((await options.count()) === 0) await lab.forward.click();
  await options.last().click();
  await lab.playToEnd();
  await expect(page).toHaveURL(/=stop/);
  await expect(page.locator('.scene [data-thing^="task:"]').first()).toContainText('failed');
});

test('a cell of a comparison table opens its run, with the verifier’s evidence marked', async ({
  lab,
  page,
}) => {
  await lab.open('lesson=who-verifies&scenario=right-by-luck&at=end');
  await page
    .getByRole('row', { name: /^Unchanged/ })
    .getByRole('button')
    .nth(1)
    .click();
  await expect(page).toHaveURL(/scenario=receipt-only/);
  await expect(page.locator('.scene').first().getByText('read this')).toBeVisible();
  await page.getByText('Audit trail').click();
  await expect(page.getByRole('row', { name: /Verifier passes/ })).toContainText('from the receipt');
});

test('the course page lists the lessons, and each leads to the next', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Glossary' })).toBeVisible();
  await lab.expectAccessible();
  await page.getByRole('link', { name: /^Lesson 1 · .*Done is not the same as told/ }).click();
  await page.getByRole('link', { name: /^Next lesson/ }).click();
  await expect(page).toHaveURL(/lesson=who-verifies/);
});
