// What helps an author along: starters, the lit line, Find, folds, undo, and the tests in the background.
import { cured, expecting } from '../support/hints.js';
import { authorOn, starter, TEMPLATE, TITLE } from './author.js';
import { expect, test } from './lab.js';

/** A whole built-in lesson is slow to check on a busy machine. */
const PATIENTLY = { timeout: 30_000 };

const STARTERS = {
  'A handover': starter('handover'),
  'A pool': starter('pool'),
  'A review gate': starter('review'),
  'A lock': starter('lock'),
  'A timeout': starter('timeout'),
};

let author;
test.beforeEach(({ page }) => void (author = authorOn(page)));

test('each starter opens as a draft of its own, and plays to its end', async ({ page, lab }) => {
  await author.open();
  for (const [name, text] of Object.entries(STARTERS)) {
    await author.press('New or open');
    await author.press(name);
    await expect(author.title(/^title: (.*)/m.exec(text)[1])).toBeVisible();
    await lab.slider.press('End');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect((await author.storedTexts()).sort()).toEqual(Object.values(STARTERS).sort());
});

test('Enter starts a new line, unless a suggestion was picked', async ({ page }) => {
  await author.open();
  await author.write('');
  for (const [typed, offered] of [
    ['format: 1', '1'],
    ['timeouts: late', 'late'],
  ]) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { name: offered, exact: true })).toBeVisible();
    // CodeMirror lets keys pass for a moment after its list opens.
    await page.waitForTimeout(200);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.type('deliv');
  await expect(page.getByRole('option', { name: 'delivery' })).toBeVisible();
  await page.waitForTimeout(200);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect((await author.download()).text).toBe('format: 1\ntimeouts: late\ndelivery: ');
});

test('several lines typed at once leave the text that is out of sight alone', async () => {
  const long = '# A line\n'.repeat(200);
  await author.open();
  await author.write(long);
  await author.append('a: 1\nb: 2');
  expect((await author.download()).text).toBe(`${long}a: 1\nb: 2`);
});

test('a growing list of problems does not cover the line that is being typed', async ({ page }) => {
  await author.open();
  await author.append('one: 1\ntwo: 2\nthree: 3');
  await expect(page.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toHaveCount(3);
  await expect(author.text.getByText('three')).toBeInViewport();
});

test('the line of the step is lit, also inside a fold, and not in a broken text', async ({ page, lab }) => {
  const lit = author.text.locator('[aria-current=step]');
  await author.open();
  await lab.slider.fill('2');
  await expect(lit).toHaveText('- claim: quote');
  await author.press('Fold all');
  await expect(lit).toHaveText('members:…');
  await author.press('Unfold all');
  await lab.forward.click();
  await expect(lit).toHaveText('- complete: quote');
  await lab.expectAccessible();
  await author.append('oops: 1');
  await expect(page.getByText('The player shows the last version without errors.')).toBeVisible();
  await expect(lit).toHaveCount(0);
});

test('a long text scrolls to the lit line, and the page stays where it is', async ({ page, lab }) => {
  await author.open();
  await author.write(`${'#\n'.repeat(300)}${TEMPLATE.replace(TITLE, 'Long')}${'#\n'.repeat(300)}`);
  await expect(author.title('Long')).toBeVisible();
  await lab.slider.focus();
  const scrolled = await page.evaluate(() => scrollY);
  await lab.slider.fill('2');
  await expect(author.text.locator('[aria-current=step]')).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test('a whole lesson folds to its outline', async () => {
  await author.open('&lesson=agent-teams');
  await author.press('Fold all');
  await expect(author.text).toContainText(/members:….*text:…$/);
});

test('Find reaches into a fold, replaces, and follows the language', async ({ page, lab }) => {
  await author.open();
  await author.press('Fold all');
  await author.text.press('ControlOrMeta+f');
  await page.keyboard.type('amount');
  await page.keyboard.press('Enter');
  await expect(page.locator('.cm-searchMatch-selected')).toBeInViewport();
  await page.getByRole('textbox', { name: 'Replace with' }).pressSequentially('sum');
  await author.press('Replace all');
  expect((await author.download()).text).toBe(TEMPLATE.replaceAll('amount', 'sum'));
  await lab.expectAccessible();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByRole('textbox', { name: '查找' })).toHaveValue('amount');
});

test('a false expectation is marked, and the text still plays and is shared', async ({ page }) => {
  const text = expecting(TEMPLATE).replace(TITLE, 'Hopeful');
  await author.open();
  await author.write(text);
  await expect(page.getByRole('button', { name: /Not met, line \d+ expected no schedule/ })).toBeVisible();
  await expect(page.locator('.cm-lintRange-error')).toBeVisible();
  await page.goto((await author.share()).link);
  await expect(author.text).toBeHidden();
  await expect(author.title('Hopeful')).toBeVisible();
  await author.open();
  await author.write(cured(text));
  await expect(page.getByText('No errors, and all that it expects is met.')).toBeVisible();
});

test('a search of a broken text says which it searches, and going back loses nothing', async ({ page }) => {
  const broken = `${TEMPLATE}half: [written`;
  await author.open();
  await expect(author.title(TITLE)).toBeVisible();
  await author.write(broken);
  await author.press('Search for a race');
  await expect(page.getByRole('group', { name: 'Endings that were found' })).toBeVisible();
  await expect(page.getByText('this searches the last version')).toBeInViewport();

  await author.press('Go back to the last good text');
  await expect(page.getByText('No errors.')).toBeVisible();
  await expect(author.text).toBeFocused();
  expect((await author.storedTexts()).sort()).toEqual([TEMPLATE, broken]);
  await page.keyboard.press('ControlOrMeta+z');
  expect((await author.download()).text).toBe(broken);
});

const ABSENCES = {
  'a reload': (page) => page.reload(),
  'a visit to a lesson': async (page) => {
    await page.getByRole('link', { name: 'Agent Team Lab' }).click();
    await expect(author.text).toBeHidden();
    await page.getByRole('link', { name: 'Write your own' }).click();
  },
  'another draft': async () => {
    await author.press('New or open');
    await author.press(/^A pool/);
    await expect(author.text).toContainText('my-pool');
    await author.press('New or open');
    await author.press(/^Does Bob/);
    await expect(author.text).toContainText('my-lesson');
  },
};

for (const [absence, leave] of Object.entries(ABSENCES)) {
  test(`undo outlasts ${absence}`, async ({ page }) => {
    await author.open();
    await expect(author.title(TITLE)).toBeVisible();
    await author.append('# regretted');
    await leave(page);
    await author.text.press('ControlOrMeta+z');
    expect((await author.download()).text).toBe(TEMPLATE);
  });
}

test('a new title shows at once, and a new name reaches the captions', async ({ lab }) => {
  await author.open('&lesson=agent-teams');
  await expect(lab.caption).toContainText('Backend was told', PATIENTLY);
  const { text } = await author.download();
  await author.write(
    text.replace(/^title: .*/m, 'title: Mine').replace('backend: Backend', 'backend: Server'),
  );
  await expect(author.title('Mine')).toBeVisible(PATIENTLY);
  // A headline repeats the old title.
  await author.press('Leave it');
  await author.press('Change it there too');
  await expect(lab.caption).toContainText('Server was told', PATIENTLY);
});
