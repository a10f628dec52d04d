import { packMarks } from '../../src/classroom/scorm/suspend-data.ts';
import { expect, playerIn, test as base } from '../browser/lab.js';
import { folders, lessonIn } from '../lessons/course.js';
import { serveHost } from '../support/host.js';
import { longLesson } from '../support/long-lesson.js';
import { allRight, challengesOf, playedOf, predictionsOf } from '../support/marks.js';
import { exportPackage, openLms } from './lms.js';

const frame = (src) => `<iframe src="${src}" width="1200" height="680"></iframe>`;
const button = (sco, name) => sco.getByRole('button', { name, exact: true });
const caption = (sco) => sco.getByRole('status').first();

const test = base.extend({
  // Through `lab`, any error in any frame fails the test.
  host: async ({ lab: _ }, use) => {
    const host = await serveHost();
    await use(host);
    await host.close();
  },

  /** Launches a package. `leave` closes it, checks how it used the API, and returns what the LMS saved. */
  launch: ({ page, host }, use) =>
    use(async (files, saved) => {
      const log = await openLms(page, host, frame(host.file('/sco.html', files['index.html'])), saved);
      const sco = page.frames()[1];
      await expect(playerIn(sco).player).toBeVisible();
      async function leave() {
        await sco.goto('about:blank');
        await expect.poll(async () => (await log()).calls.at(-1)).toBe('LMSFinish');
        const { calls, errors, saved } = await log();
        expect(errors).toEqual([]);
        expect(calls.filter((name) => /Initialize|Finish/.test(name))).toEqual([
          'LMSInitialize',
          'LMSFinish',
        ]);
        expect(saved.suspend_data.length).toBeLessThanOrEqual(4096);
        expect(saved.core.lesson_location.length).toBeLessThanOrEqual(255);
        return saved;
      }
      return { sco, log, leave };
    }),
});

async function answer(sco, guess) {
  await playerIn(sco).forward.click();
  await button(caption(sco), guess).click();
}

test('the manifest is well formed, keeps the title as text, and lists the page', async ({ page }) => {
  const files = exportPackage(longLesson(1, 1));
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
  const found = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    const get = (selector) => manifest.querySelector(selector);
    const resource = get(`resource[identifier=${get('item').getAttribute('identifierref')}]`);
    return [
      get('parsererror'),
      get('schemaversion').textContent,
      get('item > title').textContent,
      resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      resource.getAttribute('href'),
    ];
  }, files['imsmanifest.xml']);
  expect(found).toEqual([null, '1.2', 'Q&A <b>"中文"</b> ]]> ', 'sco', 'index.html']);
});

test('it commits as it goes, resumes, and keeps learners of one browser apart @core', async ({
  page,
  launch,
}) => {
  const files = exportPackage(longLesson(1, 4));
  let { sco, log, leave } = await launch(files);
  await answer(sco, 'yes');
  expect((await log()).saved.core).toMatchObject({
    lesson_status: 'incomplete',
    score: { raw: '25', min: '0', max: '100' },
    exit: 'suspend',
  });
  await answer(sco, 'no');
  const left = await sco.getByRole('slider').inputValue();
  expect(left).not.toBe('0');
  const suspended = await leave();
  expect(suspended.core.session_time).toMatch(/^\d+:\d\d:\d\d$/);

  ({ sco, leave } = await launch(files, suspended));
  await expect(sco.getByRole('slider')).toHaveValue(left);
  await button(sco, 'Back').click();
  for (let count = 0; count < 3; count++) await answer(sco, 'yes');
  expect((await leave()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '75' } });

  ({ sco, leave } = await launch(files));
  await expect(sco.getByRole('slider')).toHaveValue('0');
  expect((await leave()).core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the whole course is completed by its last lesson, and fully done it fits', async ({ launch }) => {
  const files = exportPackage();
  const course = folders.map(lessonIn);
  const points = course.flatMap((lesson) => [
    ...predictionsOf(lesson),
    ...challengesOf(lesson),
    ...playedOf(lesson).slice(1),
  ]);
  let { sco, log, leave } = await launch(files, { suspend_data: packMarks(course, allRight(points)) });
  for (const { id } of course) {
    await sco.getByRole('link', { name: 'Lessons', exact: true }).click();
    await sco.locator(`a.card[href*="lesson=${id}"]`).click();
    await expect(caption(sco)).toBeVisible();
    expect((await log()).saved.core.lesson_status).toBe('incomplete');
    const { forward } = playerIn(sco);
    await expect(sco.getByRole('slider')).toHaveValue('0');
    while ((await forward.innerText()) !== 'Recap') await forward.press('ArrowRight');
  }
  const saved = await leave();
  expect(saved.core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });

  ({ sco, leave } = await launch(files, saved));
  expect(sco.url()).toContain(`lesson=${course.at(-1).id}`);
  await sco.getByRole('link', { name: 'Lessons', exact: true }).click();
  await expect(sco.getByText('Finished', { exact: true })).toHaveCount(course.length);
  await expect(sco.getByRole('button', { name: /Import|Reset/ })).toHaveCount(0);
  expect((await leave()).suspend_data).toBe(saved.suspend_data);
});

test('one click on another scenario completes nothing, and sends no score', async ({ launch }) => {
  const { sco, leave } = await launch(exportPackage('agent-teams'));
  await sco.getByRole('combobox', { name: 'Scenario' }).selectOption('Stale contract');
  await expect(playerIn(sco).forward).toHaveText('Recap');
  expect((await leave()).core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
});

for (const core of [{ lesson_mode: 'browse' }, { lesson_mode: 'review' }, { credit: 'no-credit' }]) {
  test(`with ${JSON.stringify(core)} it says so, plays, and records nothing`, async ({ launch }) => {
    const { sco, log } = await launch(exportPackage(longLesson(1, 1)), { core });
    await expect(sco.getByRole('dialog')).toContainText('This visit is not recorded');
    await button(sco, 'Go on').click();
    await answer(sco, 'yes');
    await expect(caption(sco)).toContainText('You were right');
    await expect(sco.getByRole('note')).toHaveText([/stay as they are/]);
    await sco.goto('about:blank');
    await expect.poll(async () => (await log()).calls.at(-1)).toBe('LMSFinish');
    const { calls, errors } = await log();
    expect([errors, calls.filter((name) => /SetValue|Commit/.test(name))]).toEqual([[], []]);
  });
}

test('the warning of a failed save goes once a later save works', async ({ page, launch }) => {
  const { sco, log } = await launch(exportPackage(longLesson(1, 4)));
  const commit = await page.evaluateHandle(() => window.API.LMSCommit);
  await page.evaluate(() => void (window.API.LMSCommit = () => 'false'));
  await answer(sco, 'yes');
  await expect(sco.getByRole('note')).toContainText('has not reached a learning platform');
  await page.evaluate((working) => void (window.API.LMSCommit = working), commit);
  await button(sco, 'Back').click();
  await expect(sco.getByRole('note')).toHaveCount(0);
  expect((await log()).saved.core.score.raw).toBe('25');
});

test('a source opens in a tab of its own, and the attempt goes on', async ({ context, host, launch }) => {
  const source = host.page('A source', { head: '' });
  const lesson = { ...longLesson(1, 4), text: { en: { article: `See [the source](${source}).` } } };
  const { sco, log } = await launch(exportPackage(lesson));
  const opened = context.waitForEvent('page');
  await sco.getByRole('link', { name: 'the source' }).click();
  await expect(await opened).toHaveURL(source);
  await answer(sco, 'yes');
  expect((await log()).saved.core.score.raw).toBe('25');
});

test('two thousand long Chinese ids fit, and the score is whole', async ({ launch }) => {
  const lesson = longLesson(40, 50);
  const allButFirst = allRight(predictionsOf(lesson).slice(1));
  const { sco, log, leave } = await launch(exportPackage(lesson), {
    suspend_data: packMarks([lesson], allButFirst),
  });
  expect((await log()).saved.core.score.raw).toBe('99');
  await answer(sco, 'yes');
  expect((await leave()).core.score.raw).toBe('100');
});

test('data that it cannot read is offered for download, and lowers nothing', async ({ launch }) => {
  const core = { lesson_status: 'completed', score: { raw: '80' }, lesson_location: 'lesson=gone' };
  const { sco, leave } = await launch(exportPackage(longLesson(1, 4)), { suspend_data: '2 later', core });
  await expect(sco.getByRole('note')).toContainText('Download what was saved');
  await answer(sco, 'yes');
  expect((await leave()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '80' } });
});

test('the API is found past another origin and through the opener, and is not needed', async ({
  page,
  host,
}) => {
  const sco = host.file('/sco.html', exportPackage(longLesson(1, 4))['index.html']);
  const stranger = await serveHost();
  const wrapper = stranger.page(frame(sco), { head: '' });
  const status = async () => (await log()).saved?.core.lesson_status;

  let log = await openLms(page, host, frame(wrapper));
  await expect.poll(status).toBe('incomplete');

  log = await openLms(page, host, `<button onclick="window.open('${wrapper}')">Launch</button>`);
  await button(page, 'Launch').click();
  await expect.poll(status).toBe('incomplete');

  await page.goto(wrapper);
  const alone = page.frameLocator('iframe');
  await answer(alone, 'yes');
  await expect(caption(alone)).toContainText('You were right');
  await expect(alone.getByRole('note')).toContainText('has not reached a learning platform');
  await stranger.close();
});
