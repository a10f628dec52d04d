import { exampleText } from '../support/lesson-text.js';
import { cured } from '../support/hints.js';
import { authorOn, fixture, TEMPLATE, TITLE } from './author.js';
import { expect, test } from './lab.js';

test('an author finds a race, sends the failing run, and fixes it @core', async ({ page, lab }) => {
  const author = authorOn(page);
  await author.open();
  await author.press('Search for a race');
  await page
    .getByRole('group', { name: 'Endings that were found' })
    .getByRole('button')
    .filter({ hasText: /wrong|fail/i })
    .click();
  const failure = await lab.caption.textContent();
  const { link, widget, frame } = await author.share();
  const { hash } = new URL(link);
  expect(hash).toContain('moves=');
  expect(frame).toContain(hash.replaceAll('&', '&amp;'));
  expect(widget).toMatch(/<agent-team-lab link="#own=1&amp;.*packed=1\./);

  await author.write(cured(TEMPLATE));
  await author.press('Search for a race');
  await expect(page.getByRole('group', { name: 'Endings that were found' }).getByRole('button')).toHaveCount(
    1,
  );

  await page.goto(link);
  await page.reload();
  await expect(lab.caption).toHaveText(failure);
  expect((await author.share()).link).toBe(link);
  await page.getByRole('link', { name: '中文' }).click();
  await page.getByRole('link', { name: 'English' }).click();
  await expect(lab.caption).toHaveText(failure);
  await page.getByRole('link', { name: 'Edit this lesson' }).click();
  await expect(author.text).toContainText(/- complete: quote\s*- write/);
  await expect(lab.caption).toHaveText(failure);
});

for (const path of ['./', './embed.html']) {
  test(`${path} opens a link’s own lesson, and says when it is cut off`, async ({ page, lab }) => {
    const link = fixture('link-1-packed.txt');
    await page.goto(path + link);
    await expect(authorOn(page).title(TITLE)).toBeVisible();
    await expect(lab.slider).toHaveValue('7');
    await page.goto(path + link.slice(0, 200));
    await expect(page.getByRole('alert')).toContainText('this link is cut off');
  });
}

test('the live player’s words and buttons are in view beside the text', async ({ page, lab }) => {
  await authorOn(page).open('&lesson=agent-teams');
  for (const part of [lab.member('Lead'), lab.caption, lab.controls])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('a worker checks the text, and the page does without one', async ({ page }) => {
  const author = authorOn(page);
  await Promise.all([page.waitForEvent('worker'), author.open()]);
  await page.addInitScript(() => delete window.Worker);
  await page.reload();
  await author.write(TEMPLATE.replace(TITLE, 'Checked here'));
  await expect(author.title('Checked here')).toBeVisible();
});

test('an edit keeps the scenario and the step, and an error keeps the player', async ({ page, lab }) => {
  const author = authorOn(page);
  await author.open();
  await author.write(exampleText);
  await lab.button('status-only').click();
  await lab.slider.fill('4');
  const edited = exampleText.replace('Build a profile page', 'Edited');
  await author.write(edited);
  await expect(author.title('Edited')).toBeVisible();
  expect((await author.share()).link).toContain('scenario=status-only&at=start:4');

  await author.write(edited.replace('to: lead', 'to: laed'));
  await author.press(/Error, line 59.*did you mean `lead`/);
  expect(await page.evaluate(() => String(getSelection()))).toBe('laed');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('laed');
  for (const key of ['End', 'ArrowRight', 'Space', 'Home']) await page.keyboard.press(key);
  await expect(lab.slider).toHaveValue('4');
  await page.keyboard.press('Tab');
  await expect(author.text).not.toBeFocused();
  await page.reload();
  await expect(page.getByText('The player shows the last version without errors.')).toBeVisible();
  await expect(author.title('Edited')).toBeVisible();
});

test('completion offers the schema’s keys and the lesson’s own names', async ({ page, lab }) => {
  const author = authorOn(page);
  await author.open();
  await author.text.press('ControlOrMeta+End');
  await page.keyboard.type('floo');
  await page.getByRole('option', { name: 'floor' }).click();
  await page.keyboard.type('[b');
  await page.getByRole('option', { name: 'bob' }).click();
  expect(await author.download()).toEqual({ name: 'my-lesson.yaml', text: `${TEMPLATE}floor: [bob]` });
  await expect(lab.caption).toBeVisible();
});

test('a file may be picked or dropped, and one that is not text changes nothing', async ({ page }) => {
  const author = authorOn(page);
  await author.open();
  await author.press('New or open');
  const buffer = Buffer.from(`\ufeff${exampleText.replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'a b.yaml', mimeType: 'text/yaml', buffer });
  await expect(author.title('Build a profile page')).toBeVisible();

  const drop = async (bytes) => {
    const dataTransfer = await page.evaluateHandle((data) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(data)], 'dropped.yaml'));
      return transfer;
    }, bytes);
    await author.text.dispatchEvent('drop', { dataTransfer });
  };
  await drop([0x61, 0x3a, 0x20, 0xd6, 0xd0, 0xce, 0xc4]);
  await expect(page.getByRole('alert')).toContainText(/dropped.yaml:1:4: .*save the lesson as UTF-8/);
  await drop([...Buffer.from(TEMPLATE.replace(TITLE, 'Dropped'))]);
  await expect(author.title('Dropped')).toBeVisible();
  expect(await author.storedTexts()).toHaveLength(3);
});

test('a hostile lesson stays text, in the editor and from a link', async ({ page, baseURL, lab }) => {
  const remote = new URL('./hostile.png', baseURL).href;
  const evil = `<img src=${remote} onerror=alert(1)><script>alert(2)</script> [a](javascript:alert(3)) ![b](${remote})`;
  const id = '<img/src=hostile.png>';
  const labels = { [id]: evil };
  const steps = [
    { claim: id },
    { write: labels },
    { check: { name: id, value: evil, expect: 1 } },
    { complete: id },
  ];
  const tables = ['scenarios', 'params', 'members', 'tasks', 'facts', 'files', 'checks'];
  const article = `${evil}\n\n${evil.replace(/<.*>/, '')} [c](data:text/html,x) <javascript:alert(4)> [d](#nonsense)`;
  const lesson = {
    format: 1,
    id: 'agent-teams',
    title: evil,
    params: { [id]: [evil, 'b'] },
    scenarios: { [id]: {}, other: {} },
    tasks: { [id]: { title: evil } },
    members: { [id]: { knows: labels, turns: [{ do: steps }] } },
    closing: evil,
    text: { en: { ...Object.fromEntries(tables.map((table) => [table, { ...labels }])), article } },
  };
  const alarms = [];
  page.on('dialog', (dialog) => alarms.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().endsWith('hostile.png') && alarms.push(request.url()));
  const expectInert = async () => {
    await expect(author.title(evil).first()).toBeVisible();
    await expect(page.getByRole('article')).toContainText('<script>alert(2)</script>');
    await lab.playToEnd(() =>
      expect(page.locator('main :is(img[src], script, a:not([href^="#"]))')).toHaveCount(0),
    );
  };

  const author = authorOn(page);
  await author.open();
  await author.write(JSON.stringify(lesson, null, 2));
  await expectInert();
  const { link, frame, widget } = await author.share();
  expect(frame + widget).not.toMatch(/<img|<script>/);
  await page.goto(link.replace('at=end', 'at=start'));
  await expect(author.text).toBeHidden();
  await expectInert();
  expect(alarms).toEqual([]);
});

for (const [colorScheme, lang, width] of [
  ['light', 'en', 1280],
  ['dark', 'zh-CN', 375],
]) {
  test(`the page is accessible and fits: ${colorScheme}, ${lang}, ${width} px`, async ({ page, lab }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    const author = authorOn(page);
    await author.open(`&lang=${lang}`);
    await author.append('colour: "red"');
    await expect(page.locator('.cm-lintRange-error')).toBeVisible();
    await expect(
      page.getByText(lang === 'en' ? 'unknown key `colour`' : '不认识的键 `colour`'),
    ).toBeVisible();
    await lab.expectAccessible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await author.press(/New or open|新建或打开/);
    await lab.expectAccessible();
  });
}
