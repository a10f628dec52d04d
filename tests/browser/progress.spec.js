import { pack } from '../../src/run/packed-lesson.ts';
import { lessonIn } from '../lessons/course.js';
import { authorOn, fixture, TEMPLATE } from './author.js';
import { expect, test } from './lab.js';

const VERSION_1 = JSON.parse(fixture('progress-1.json'));
/** The same progress, with an answer to a question that the lesson still asks. */
const CURRENT = JSON.parse(fixture('progress-1.json').replaceAll('::api-done', ':send-update:update-sent'));
const KEY = 'agent-team-lab:progress:';
const PATH = lessonIn('agent-teams').path.filter((stop) => typeof stop === 'string');
/** The marks of the main path, and the records that hold them. */
const PLAYED = Object.fromEntries(
  [...PATH.map((id) => `played:${id}`), 'tried:no-messages'].map((name) => [`agent-teams:${name}`, true]),
);
const PLAYED_RECORDS = Object.fromEntries(
  Object.keys(PLAYED).map((name) => [KEY + name, '{"v":1,"value":true}']),
);

const card = (page, lesson = 'agent-teams') => page.locator(`a.card[href*="lesson=${lesson}"]`);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const download = async (page, name) =>
  JSON.parse((await authorOn(page).download(page.getByRole('button', { name }))).text);

async function openCourse(page, records = {}) {
  await page.goto('./#page=lessons');
  await page.evaluate((entries) => Object.assign(localStorage, entries), records);
  await page.reload();
  await expect(card(page)).toBeVisible();
}

async function predict(lab, guess) {
  await lab.open('at=api-done');
  await lab.button('Skip').click();
  await lab.caption.getByRole('button', { name: guess, exact: true }).click();
}

async function stepToEnd({ forward }) {
  while ((await forward.innerText()) !== 'Recap') await forward.press('ArrowRight');
}

/** Goes from the start to the end of each scenario on the first lesson's main path. */
async function playScenarios(lab) {
  for (const scenario of PATH) {
    await lab.open(`lesson=agent-teams&scenario=${scenario}&at=start`);
    await expect(lab.slider).toHaveValue('0');
    await stepToEnd(lab);
  }
}

/** Gives a wrong answer to the challenge on that path, which is enough to have gone through it. */
async function tryChallenge(lab) {
  await lab.open('challenge=no-messages&fix.boundary=t3-claimed,bound,contract-read,t3-completed,reported');
  await lab.button('Test every order').click();
  await expect(lab.player).toContainText('Not yet');
}

async function finish(lab) {
  await playScenarios(lab);
  await tryChallenge(lab);
}

const importText = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a finish, a first answer and a solved challenge are remembered @core', async ({ page, lab }) => {
  await predict(lab, 'display_name');
  await predict(lab, 'name');
  await expect(lab.caption).toContainText('You were right');
  await finish(lab);
  await lab.open('challenge=close-the-race');
  await lab.button(/^Move up: Send/).click();
  await lab.button('Test every order').click();
  await expect(page.getByText('It works in every order of events')).toBeVisible();
  expect(await stored(page)).toEqual({ ...CURRENT.storage, ...PLAYED_RECORDS });
});

test('version 1 progress shows in the course, the challenges and the lesson', async ({ page, lab }) => {
  await openCourse(page, { ...VERSION_1.storage, ...CURRENT.storage });
  await expect(card(page)).toContainText(
    /Finished\s*0 of 2 predictions right\s*5 predictions still open\s*1 of \d+ challenges solved/,
  );
  await expect(card(page, 'one-agent')).not.toContainText(/Started|Finished/);
  await lab.expectAccessible();
  expect(await download(page, 'Export')).toEqual({
    ...VERSION_1.file,
    marks: { ...VERSION_1.file.marks, ...CURRENT.file.marks },
  });

  await page.getByRole('link', { name: 'Challenges', exact: true }).click();
  await page.getByRole('link', { name: /Close the race.*Solved/ }).click();
  await lab.button('All challenges').click();
  await expect(page.getByRole('button', { name: /Solved/ })).toHaveText([/Close the race/]);
});

test('a link to the end, and an own lesson with a built-in id, finish nothing', async ({ page, lab }) => {
  await lab.open(`packed=${pack(TEMPLATE.replace('my-lesson', 'agent-teams'))}.end`);
  await lab.playToEnd();
  expect(await stored(page)).toEqual({});
  await lab.open('lesson=agent-teams&at=end');
  await expect.poll(async () => Object.keys(await stored(page))).toEqual([`${KEY}agent-teams:seen`]);
});

test('import merges, refuses a bad file whole, and reset asks first', async ({ page, lab }) => {
  await openCourse(page, { 'agent-team-lab:draft:mine': 'kept' });
  await predict(lab, 'name');
  await openCourse(page);
  const before = await stored(page);
  await importText(page, JSON.stringify({ ...VERSION_1.file, marks: { 'one-agent:seen': true, '<b>': 1 } }));
  await expect(page.getByRole('alert')).toContainText('Nothing was imported. The file is damaged at “<b>”');
  expect(await stored(page)).toEqual(before);

  await importText(page, JSON.stringify(CURRENT.file));
  await expect(card(page)).toContainText(/Finished\s*1 of 1 prediction right/);

  await lab.button('Reset').click();
  await lab.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(card(page)).toContainText('Finished');
  await lab.button('Reset').click();
  await lab.button('Erase my progress').click();
  await expect(card(page)).not.toContainText('Finished');
  await expect(lab.button('Reset')).toBeFocused();
  expect(await stored(page)).toEqual({ 'agent-team-lab:draft:mine': 'kept' });
});

test('two tabs add to each other, and neither undoes a reset', async ({ page, lab, context }) => {
  const other = await context.newPage();
  await lab.open();
  await other.goto('./#lesson=one-agent');
  await expect(other.getByRole('slider')).toBeAttached();
  await other.goto('./#page=lessons');
  await finish(lab);
  await expect(card(other)).toContainText('Finished');
  await expect(card(other, 'one-agent')).toContainText('Started');

  await other.getByRole('button', { name: 'Reset' }).click();
  await other.getByRole('button', { name: 'Erase my progress' }).click();
  await lab.open('lesson=who-verifies');
  await expect.poll(async () => Object.keys(await stored(page))).toEqual([`${KEY}who-verifies:seen`]);
});

test('after a reset in one tab, what is played in another still shows', async ({ page, lab, context }) => {
  await lab.open();
  const other = await context.newPage();
  await other.goto('./#page=lessons');
  await other.getByRole('button', { name: 'Reset' }).click();
  await other.getByRole('button', { name: 'Erase my progress' }).click();
  await expect(card(other)).not.toContainText('Started');
  await stepToEnd(lab);
  await expect(card(other)).toContainText(/Started\s*3 parts to go/);
  await finish(lab);
  await expect(card(other)).toContainText('Finished');
  expect(await stored(page)).toMatchObject(PLAYED_RECORDS);
});

test('a scenario stays under way through a reload and a change of language', async ({ page, lab }) => {
  await lab.open();
  for (let count = 0; count < 2; count++) await lab.forward.click();
  await expect(page).toHaveURL(/at=claims/);
  await page.reload();
  await expect(lab.caption).toBeVisible();
  await lab.open('lesson=agent-teams&at=claims&lang=zh-CN');
  await lab.playToEnd();
  expect(await stored(page)).toHaveProperty([`${KEY}agent-teams:played:send-update`]);
});

test('damaged and newer records are left alone, and can be downloaded', async ({ page, lab }) => {
  const odd = { 'agent-teams:seen': '{"v":1,"val', 'agent-teams:finished': '{"v":2}' };
  const records = Object.fromEntries(Object.entries(odd).map(([name, text]) => [KEY + name, text]));
  await openCourse(page, records);
  await expect(page.getByRole('note')).toContainText('damaged, or comes from a newer version');
  await finish(lab);
  expect(await download(page, 'Download what was saved')).toEqual(odd);
  expect(await stored(page)).toEqual({ ...records, ...PLAYED_RECORDS });
  await lab.expectAccessible();
});

const SPOILERS = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(index, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, spoil] of Object.entries(SPOILERS)) {
  test(`with ${state} storage a lesson plays, says so, and offers its progress`, async ({ page, lab }) => {
    await page.addInitScript(spoil);
    await finish(lab);
    await expect(page.getByRole('note')).toContainText('could not save');
    const { marks } = await download(page, 'Download my progress');
    expect(marks).toEqual({ 'agent-teams:seen': true, 'agent-teams:finished': true, ...PLAYED });
  });
}
