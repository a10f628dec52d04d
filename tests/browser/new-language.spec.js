// A language is a folder: with a third one added, no English is left in the interface.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { folders, lessonIn } from '../lessons/course.js';
import { documentWith } from '../support/host.js';
import { buildWithPseudoLanguage, pseudo, PSEUDO } from '../support/pseudo-language.js';
import { watchRequests } from '../support/requests.js';
import { serveSite } from '../support/server.js';
import { expect, test } from './lab.js';

let folder;
let server;
let loaded;

const UNTRANSLATED = lessonIn('team-shapes');
const TRANSLATED = folders.filter((id) => id !== UNTRANSLATED.id);

const catalogue = (name) =>
  JSON.parse(readFileSync(new URL(`../../locales/en/${name}.json`, import.meta.url), 'utf8'));
const [site, player, editor, classroom, exporting] = ['site', 'player', 'editor', 'classroom', 'export'].map(
  catalogue,
);
const control = (page, role, english) => page.getByRole(role, { name: pseudo(english), exact: true }).first();

const forwardOn = (page) => control(page, 'group', player.playback).getByRole('button').last();

const stringsIn = (data) =>
  typeof data === 'object' ? Object.values(data ?? {}).flatMap(stringsIn) : [String(data)];

/** Runs in the page. All that it says to the eye or to a screen reader, but for code and for text in another language. */
function sayings(language) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const NAMES = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'aria-roledescription',
    'title',
    'alt',
    'placeholder',
    'label',
  ];
  return within(document.body)
    .filter(
      (element) => !element.closest(`script, style, noscript, code, [hreflang]:not([hreflang=${language}])`),
    )
    .flatMap((element) => {
      const isTyped = element.closest('textarea, [role=textbox]');
      const texts = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE && !isTyped);
      return [...texts.map(({ data }) => data), ...NAMES.flatMap((name) => element.getAttribute(name) ?? [])];
    });
}

/** The sayings with a Latin word in them, other than the product's name and what an author wrote. */
async function englishOn(page, authored = []) {
  await loaded();
  const said = await page.evaluate(sayings, PSEUDO);
  expect(said.filter((text) => /\p{Script=Cyrillic}/u.test(text))).not.toEqual([]);
  const allowed = ['Agent Team Lab', ...authored.filter(Boolean)].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    `(?<![a-z])(${allowed.map((text) => text.replace(/\W/g, '\\$&')).join('|')})(?![a-z])`,
    'g',
  );
  return [...new Set(said.filter((text) => /[a-z]{2}/i.test(text.replace(pattern, ''))))];
}

// They share one build.
test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), 'agent-team-lab-'));
  server = await serveSite(await buildWithPseudoLanguage(folder, TRANSLATED));
});

test.beforeEach(({ page }) => void (loaded = watchRequests(page)));

test.afterAll(async () => {
  await server?.close();
  rmSync(folder, { recursive: true });
});

async function open(page, fragment) {
  await page.goto(`${server.url}#${fragment}&lang=${PSEUDO}`);
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO);
}

/** Looks at every stop and every question of the open run. */
async function englishInRun(page, authored) {
  const found = await englishOn(page, authored);
  while (await page.getByRole('slider').evaluate(({ value, max }) => value !== max)) {
    await forwardOn(page).click();
    found.push(...(await englishOn(page, authored)));
  }
  await control(page, 'button', player.recap).click();
  return [...new Set([...found, ...(await englishOn(page, authored))])];
}

test('the search for English finds a word that is left in a text or a name', async ({ page }) => {
  await open(page, 'page=lessons');
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p aria-label="Named">Said</p>'));
  expect(await englishOn(page, stringsIn(UNTRANSLATED.text.en))).toEqual(['Said', 'Named']);
});

test('the header offers each of three languages, and keeps the place', async ({ page, lab }) => {
  await page.goto(`${server.url}#at=api-done`);
  const move = await lab.slider.inputValue();
  await lab.button(site.language).click();
  await expect(page.getByRole('navigation', { name: site.language }).getByRole('link')).toHaveText([
    pseudo('English'),
    '中文',
  ]);
  await lab.expectAccessible();
  await control(page, 'link', 'English').click();
  await control(page, 'button', site.language).click();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(page.getByRole('link', { name: 'English' })).toBeHidden();
  await expect(lab.slider).toHaveValue(move);
});

test('a lesson that is not translated is in English, inside the new language', async ({ page }) => {
  const { title, article } = UNTRANSLATED.text.en;
  await open(page, `lesson=${UNTRANSLATED.id}`);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(control(page, 'article', site.article)).toContainText(/^## (.*)/m.exec(article)[1]);
  await expect(control(page, 'button', player.guide.start)).toBeVisible();
});

test('the pages of the course', async ({ page }) => {
  const authored = stringsIn(UNTRANSLATED.text.en).flatMap((text) => text.split('**'));
  await open(page, 'lesson=agent-teams');
  await control(page, 'link', site.pages.challenges).click();
  await expect(page.getByRole('heading', { name: UNTRANSLATED.text.en.title })).toBeVisible();
  expect(await englishOn(page, authored)).toEqual([]);
  await control(page, 'link', site.pages.lessons).click();
  await control(page, 'button', classroom.progress.reset).click();
  await expect(page.getByText(pseudo(classroom.progress.started))).toBeVisible();
  expect(await englishOn(page, authored)).toEqual([]);
});

/** Values that a lesson's members pass around are the same in every language. */
const valuesOf = (id) => {
  const { text, ...lesson } = lessonIn(id);
  return [...stringsIn(lesson), UNTRANSLATED.text.en.title];
};

for (const id of TRANSLATED) {
  test(`the player, all through ${id}`, async ({ page }) => {
    await open(page, `lesson=${id}`);
    expect(await englishInRun(page, valuesOf(id))).toEqual([]);
  });
}

test('the player’s tools', async ({ page }) => {
  await open(page, 'lesson=agent-teams&at=api-done');
  await control(page, 'button', player.whatIf).click();
  for (const tool of Object.values(catalogue('tools').tabs)) {
    await page.getByText(pseudo(tool), { exact: true }).last().click();
    expect(await englishOn(page, valuesOf('agent-teams')), tool).toEqual([]);
  }
});

test('sharing and presenting', async ({ page }) => {
  const authored = valuesOf('agent-teams');
  await open(page, 'lesson=agent-teams');
  await control(page, 'button', exporting.share.title).click();
  await expect(control(page, 'button', exporting.takeAway.print)).toBeVisible();
  expect(await englishOn(page, authored)).toEqual([]);
  await control(page, 'button', site.close).click();
  await control(page, 'button', site.present).click();
  await expect(control(page, 'button', classroom.present.leave)).toBeVisible();
  const found = [];
  // Far enough for a question and its answer.
  for (let slide = 0; slide < 8; slide++) {
    found.push(...(await englishOn(page, authored)));
    await page.keyboard.press('PageDown');
  }
  expect(found).toEqual([]);
});

test('the editor, with its problems and suggestions', async ({ page }) => {
  // The browser words a draft's date itself.
  const authored = [...valuesOf('agent-teams'), 'AM', 'PM', '`limmit`', '`limit`'];
  await open(page, 'page=write&lesson=agent-teams');
  await expect(page.getByText(pseudo(editor.claims.met))).toBeVisible({ timeout: 20_000 });
  expect(await englishOn(page, authored)).toEqual([]);

  const text = control(page, 'textbox', editor.text);
  await text.press('ControlOrMeta+End');
  await page.keyboard.insertText('\nlimmit: 1\n');
  await expect(control(page, 'list', editor.problems)).toBeVisible();
  await page.keyboard.type('deliver');
  await expect(control(page, 'list', editor.problems)).not.toContainText('limmit');
  await expect(control(page, 'listbox', editor.completions)).toBeVisible();
  // CodeMirror lets keys pass for a moment after its list opens.
  await page.waitForTimeout(200);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.cm-completionInfo')).toHaveText(pseudo(catalogue('keys').layer.delivery));
  await page.keyboard.press('Escape');
  await text.press('Shift+Home');
  await page.keyboard.press('Delete');
  // The half-typed key was a syntax error, whose message in English, and so here, quotes the YAML parser.
  await expect(control(page, 'list', editor.problems)).toContainText('limmit');
  await control(page, 'button', editor.library).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await englishOn(page, authored)).toEqual([]);
});

test('an error', async ({ page }) => {
  await open(page, 'lesson=agent-teams&moves=lead,backend:drop');
  await expect(page.getByRole('alert')).toContainText('backend');
  expect(await englishOn(page, ['backend', 'drop'])).toEqual([]);
});

test('the widget, and an error in it', async ({ page }) => {
  const script = `<script type="module" src="embed/agent-team-lab.js"></script>`;
  const body = documentWith(
    `<agent-team-lab lang="${PSEUDO}" lesson="agent-teams"></agent-team-lab>`,
    script,
  );
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${server.url}host.html`);
  await expect(control(page, 'button', player.guide.start)).toBeVisible();
  await page.locator('agent-team-lab').hover();
  expect(await englishInRun(page, valuesOf('agent-teams'))).toEqual([]);

  await page.locator('agent-team-lab').evaluate((widget) => (widget.scenario = 'statusonly'));
  await expect(page.getByRole('alert')).toContainText('status-only');
  expect(await englishOn(page, Object.keys(lessonIn('agent-teams').scenarios))).toEqual([]);
});
