// What a class does with the site, the widget and the offline file.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Key } from 'selenium-webdriver';
import { onTestFinished } from 'vitest';
import { PROGRAM } from '../support/cli.js';
import { serveHost } from '../support/host.js';
import { expect, test } from './browser.js';

const CAPTION = '.frame [role=status]';
const moveOf = (browser) => browser.measure('.timeline input[type=range]', ({ value }) => Number(value));

async function predictTheField(browser) {
  await browser.press('Start', 'Next', 'Next', /^Tell Frontend/);
  await (await browser.find(`${CAPTION} button`, /^name$/)).click();
  await browser.find(CAPTION, /You were right/);
}

async function searchEveryOrder(browser) {
  await browser.press('What if…', 'Search', 'Search every order');
  // An order is offered as soon as it is found, and may move when the verdict comes.
  await browser.find('button', /^Show me how$/);
  await browser.press(/An order that ends wrong/);
  await browser.find('.frame .scene', /Name unavailable/);
}

test('lesson 1 goes through its choice, a prediction, its ending and its recap', async ({ browser }) => {
  await browser.open();
  await predictTheField(browser);
  await browser.find('[data-place="context:frontend"]', /out of date\s*name/);
  await browser.press('Next', 'Next', 'Skip');
  await browser.keys(Key.END);
  await browser.find(CAPTION, /Ada appears/);
  await browser.press('Recap');
  await browser.find(CAPTION, /The page works because/);
});

test('a lesson on locks ends in a deadlock, and says who waits for what', async ({ browser }) => {
  await browser.open('#lesson=shared-files&scenario=two-locks&at=start');
  await browser.press('Start');
  await browser.keys(Key.END);
  await browser.find('.frame [data-thing="lock:bus"]', /Clerk holds it.*Nurse waits.*deadlock/);
  await browser.press('Recap');
  await browser.find(CAPTION, /is held by Nurse and wanted by Clerk/);
});

test('a learner takes control and loses a letter, and the address keeps that run', async ({ browser }) => {
  await browser.open('#at=update-sent');
  await browser.press('What if…', 'Take control', /^What can go wrong .* to Frontend/, 'Lose it');
  await browser.find(CAPTION, /The message to Frontend is lost/);
  await browser.press('Let it run');
  await browser.find('.frame .scene', /Name unavailable/);
  await expect.poll(() => browser.driver.getCurrentUrl()).toMatch(/moves=.*at=end/);
  await browser.reload();
  await browser.find('.frame .scene', /Name unavailable/);
});

test('a worker searches every order, and the failing one plays', async ({ browser }) => {
  await browser.open();
  await browser.run(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => (window.hasAnswered = true));
      }
    };
  });
  await searchEveryOrder(browser);
  expect(await browser.run(() => window.hasAnswered)).toBe(true);
});

test('a step is dragged into place, which solves a challenge, and a reload remembers it', async ({
  browser,
}) => {
  await browser.open('#challenge=close-the-race');
  await browser.press('Test every order');
  await browser.find('.tools', /One order of events ends wrong/);
  const [send, mark] = [await browser.find('.grip', /^4$/), await browser.find('.grip', /^3$/)];
  await browser.drag(send, mark);
  await browser.press('Test every order');
  await browser.find('.tools', /It works in every order of events/);
  await browser.press('Challenges');
  await browser.reload();
  await browser.find('main a', /Close the race.*Solved/);
});

test('another language and theme keep the learner’s place', async ({ browser }) => {
  const background = () => browser.measure('.frame', (frame) => getComputedStyle(frame).backgroundColor);
  await browser.open('#at=update-sent');
  const [move, light] = [await moveOf(browser), await background()];
  await browser.press('Switch to the dark theme', '中文');
  await browser.find(CAPTION, /邮箱|信箱/);
  expect(await moveOf(browser)).toBe(move);
  expect(await background()).not.toBe(light);
});

test('a link of the first release opens the lesson that is packed in it', async ({ browser }) => {
  await browser.open(readFileSync(new URL('../fixtures/link-1-packed.txt', import.meta.url), 'utf8').trim());
  await browser.find('h1', /Does Bob always bill the right price\?/);
  expect(await moveOf(browser)).toBe(7);
});

test('the editor locates a mistake, and keeps the draft over a reload', async ({ browser }) => {
  await browser.open('#page=write');
  await (await browser.find('.cm-line')).click();
  await browser.driver.actions().keyDown(Key.CONTROL).sendKeys(Key.END).keyUp(Key.CONTROL).perform();
  await browser.keys('colour');
  await browser.find('.cm-lintRange-error', /^colour$/);
  await browser.reload();
  await browser.find('button', /Error, line \d+/);
  await browser.find('.frame', /Does Bob always bill the right price\?/);
});

test('the widget plays in a page with a strict security policy, and tells the page', async ({ browser }) => {
  const host = await serveHost();
  onTestFinished(host.close);
  const headers = { 'content-security-policy': "default-src 'self'" };
  await browser.open(host.page('<agent-team-lab lesson="agent-teams"></agent-team-lab>', { headers }));
  await browser.run(() => addEventListener('atl-answer', ({ detail }) => (window.answer = detail)));
  await predictTheField(browser);
  expect(await browser.run(() => window.answer)).toMatchObject({ guess: 'name', answer: 'name' });
  expect(await browser.measure('.frame', (frame) => getComputedStyle(frame).overflow)).toBe('clip');
});

test('the offline file plays and searches', async ({ browser }) => {
  const folder = mkdtempSync(join(tmpdir(), 'agent-team-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'course.html');
  execFileSync(process.execPath, [PROGRAM, 'export', '--html', file]);
  await browser.open(pathToFileURL(file).href);
  await browser.press('Start');
  await browser.find('.frame .scene', /Build the API/);
  await searchEveryOrder(browser);
});

test('a teacher presents, and either of the two windows drives both', async ({ browser }) => {
  const { driver } = browser;
  await browser.open('#scenario=status-only&at=lead-hears');
  const projector = await driver.getWindowHandle();
  await browser.press('Present', 'Teacher’s window');
  await expect.poll(() => driver.getAllWindowHandles()).toHaveLength(2);
  const teacher = (await driver.getAllWindowHandles()).find((handle) => handle !== projector);

  await driver.switchTo().window(teacher);
  // The other window's script made these elements, and WebDriver cannot hand such elements over.
  const text = () => browser.run(() => document.body.textContent);
  await expect.poll(text).toContain('On the screen');
  await browser.keys(Key.PAGE_DOWN);
  await expect.poll(text).toMatch(/Name unavailable\s*The answer/);
  const { x, y } = await browser.run(() =>
    document.querySelector('[aria-label="Hands for A"]').getBoundingClientRect().toJSON(),
  );
  await driver
    .actions()
    .move({ x: Math.round(x) + 10, y: Math.round(y) + 10 })
    .click()
    .perform();
  await browser.keys('9');
  expect(await browser.run(() => getComputedStyle(document.querySelector('.teacher')).position)).toBe(
    'fixed',
  );
  await browser.keepPicture('the teacher’s window');

  await driver.switchTo().window(projector);
  await browser.find('[role=status]', /What will it show\?/);
  expect(await browser.all('body', /The answer/)).toEqual([]);
  // A question ignores a second press that comes too soon to have been meant.
  await driver.sleep(1000);
  await browser.press('Next');
  await browser.find('li', /Ada.*9 hands/);
  await browser.keepPicture('a slide');
  await browser.press('Leave');
  await expect.poll(() => driver.getAllWindowHandles()).toEqual([projector]);
});
