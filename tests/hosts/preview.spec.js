// `serve FILE`, as an author uses it: an editor saves, and a browser follows.
import { spawn } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import { PROGRAM } from '../support/cli.js';

const lesson = (title = 'First') => `format: 1
id: paint
title: ${title}
params: { colour: [red, green], wall: [north, south] }
scenarios: { plain: {}, garden: { set: { colour: green } } }
members:
  ann: { turns: [{ do: [work: Sanding, write: { paint: [{ param: colour }, { param: wall }] }, work: Resting] }] }
`;
const BROKEN = lesson().replace('work: Sanding', 'send: { to: anne }');

const test = base.extend({
  author: async ({ page }, use, { outputDir }) => {
    const path = (name) => `${outputDir}/${name}`;
    let server;
    const author = {
      path,
      printed: '',
      widget: page.locator('agent-team-lab'),
      title: page.locator('agent-team-lab').getByRole('heading').first(),
      files: page.getByRole('list', { name: 'Files and checks' }),
      notice: page.locator('main > pre'),
      move: () => author.widget.evaluate(({ position }) => position.move),
      stop: () => server?.kill(),
      save(name, text) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(`${name}~`), text);
        renameSync(path(`${name}~`), path(name));
      },
      async serve(...args) {
        server = spawn(process.execPath, [PROGRAM, 'serve', '--port', '0', ...args], { cwd: outputDir });
        for (const stream of [server.stdout, server.stderr])
          stream.on('data', (text) => (author.printed += text));
        await expect.poll(() => author.printed, { timeout: 60_000 }).toContain('Ctrl+C');
        await page.goto(/http:\S+/.exec(author.printed)[0]);
      },
    };
    await use(author);
    author.stop();
  },
});

test('each way of saving reloads the lesson, at the step and scenario on screen', async ({
  author,
  page,
}) => {
  author.save('my lesson.yaml', lesson());
  await author.serve('my lesson.yaml');
  await author.widget.getByText('garden', { exact: true }).click();
  await author.widget.evaluate((widget) => widget.seek(3));

  const file = author.path('my lesson.yaml');
  const saves = {
    'By rename': (text) => author.save('my lesson.yaml', text),
    'By rename again': (text) => author.save('my lesson.yaml', text),
    'In place': (text) => writeFileSync(file, text),
    'After a gap': async (text) => {
      rmSync(file);
      await expect(author.notice).toContainText('cannot read');
      writeFileSync(file, text);
    },
  };
  for (const [title, save] of Object.entries(saves)) {
    await save(lesson(title));
    await expect(author.title).toHaveText(title);
    await expect(page).toHaveTitle(title);
    expect(await author.move()).toBe(3);
    await expect(author.files).toContainText(/green\s*north/);
  }

  author.save(
    'my lesson.yaml',
    lesson('Shorter')
      .replace(/scenarios.*\n/, '')
      .replace(', work: Resting', ''),
  );
  await expect(author.title).toHaveText('Shorter');
});

test('a broken save shows its place, while the last good version plays on', async ({ author, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  author.save('a.yaml', lesson());
  await author.serve('a.yaml');
  await expect(author.title).toHaveText('First');
  author.save('a.yaml', BROKEN);
  const located = /a\.yaml:7:\d+: no member `anne`/;
  await expect(author.notice).toContainText(located);
  await expect.poll(() => author.printed).toMatch(located);

  await page.reload();
  await expect(author.notice).toContainText('last version that worked');
  await author.widget.getByRole('button', { name: 'Next' }).click();
  expect(await author.move()).toBe(1);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  author.save('a.yaml', lesson('Doubtful').replace('work: Sanding', 'write: { note: $unheard }'));
  await expect(author.title).toHaveText('Doubtful');
  await expect(author.notice).toContainText(/warning: .*unheard/);

  author.save('a.yaml', lesson('Mended'));
  await expect(author.title).toHaveText('Mended');
  await expect(author.notice).toBeEmpty();
  author.stop();
  await expect(author.notice).toContainText('server has stopped');
});

test('a file that is broken from the start plays once it is mended, and its text stays text', async ({
  author,
}) => {
  author.save('a.yaml', BROKEN.replace('anne', '<b>x</b>'));
  await author.serve('a.yaml');
  await expect(author.notice).toContainText('<b>x</b>');
  author.save('a.yaml', lesson());
  await expect(author.title).toHaveText('First');
});

test('a folder opens with the given choice, and gains a translation', async ({ author }) => {
  author.save('paint/lesson.yaml', lesson());
  await author.serve('paint', '--scenario', 'garden', '--set', 'wall=south');
  await author.widget.evaluate((widget) => widget.seek('end'));
  await expect(author.files).toContainText(/green\s*south/);
  author.save('paint/en.yaml', 'title: Translated');
  await expect(author.title).toHaveText('Translated');

  author.save('paint/lesson.yaml', lesson().replace('garden', 'yard'));
  await expect(author.notice).toContainText('no scenario `garden`');
});

test('it serves no other file, and no other host', async ({ author, page }) => {
  author.save('a.yaml', lesson());
  author.save('private.txt', 'private');
  await author.serve('a.yaml');
  const { hostname, port } = new URL(page.url());
  expect(hostname).toBe('127.0.0.1');
  const status = (path, host = `localhost:${port}`) =>
    new Promise((resolve, reject) => {
      get({ hostname, port, path, headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ).on('error', reject);
    });

  expect(await status('/lesson.json')).toBe(200);
  for (const path of ['/private.txt', '/a.yaml', '/embed/../../../package.json', '/constructor'])
    expect(await status(path), path).toBe(404);
  for (const host of ['example.test', 'localhost.example.test'])
    for (const path of ['/', '/lesson.json', '/news']) expect(await status(path, host), path).toBe(403);
});
