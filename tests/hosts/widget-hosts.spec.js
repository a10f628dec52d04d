// Known ways in which a widget fails on somebody else's page.
import AxeBuilder from '@axe-core/playwright';
import { SCRIPT } from '../support/host.js';
import { exampleText } from '../support/lesson-text.js';
import { expect, tag, test, widgetOn } from './widget.js';

test('ten on one page are independent', async ({ embed, page }) => {
  await embed(tag('compact').repeat(10));
  await widgetOn(page, 3).button('Start').click();
  await widgetOn(page, 7).set({ lang: 'zh-CN' });
  const all = Array.from({ length: 10 }, (_, index) => widgetOn(page, index));
  for (const [index, { position, player }] of all.entries()) {
    expect((await position()).move > 0).toBe(index === 3);
    await expect(player).toHaveAttribute('lang', index === 7 ? 'zh-CN' : 'en');
  }
});

test('the script may be loaded twice, and in both forms', { tag: '@core' }, async ({ embed }) => {
  const classic = '<script defer src="/embed/agent-team-lab.standalone.js"></script>';
  const head = SCRIPT + SCRIPT.replace('.js', '.js?again') + classic;
  const { player, call } = await embed(tag(), { head });
  await expect(player).toHaveCount(1);
  expect(await call('next')).toBe(true);
});

test('hostile CSS changes nothing inside, and the widget’s own does not get out', async ({ embed, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { player, slider } = await embed(`${tag('step="update-sent"')}<p class="atl card">Text</p>`);
  await expect(slider).toBeVisible();
  await expect(page.locator('main > p')).toHaveCSS('padding', '0px');
  const looks = () =>
    player.evaluate((root) =>
      [...root.querySelectorAll('*')].map((part) => {
        const { color, font, letterSpacing, textTransform, direction, background } = getComputedStyle(part);
        const { width, height } = part.getBoundingClientRect();
        return [
          color,
          font,
          letterSpacing,
          textTransform,
          direction,
          background,
          Math.round(width),
          Math.round(height),
        ].join();
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 40px; --gap: 9em; --card: red; --member: red;
        --frame-height: 9em; --frame-border: 9em; --frame-radius: 9em; --margin: 9em; --paragraphs: none; --title-clearance: 40em }
      * { color: red !important; font: italic 30px/3 cursive !important; letter-spacing: 4px !important;
        text-transform: uppercase; text-align: right; white-space: pre; direction: rtl }
      button, ul, li, svg, h1, h2, div { display: none !important }`,
  });
  expect(await looks()).toEqual(before);
});

test('mounted in a hidden tab, it is laid out properly when shown', async ({ embed, page }) => {
  const widget = tag('step="update-sent"');
  const shown = await embed(`${widget}<div id="tab" hidden>${widget}</div>`);
  await page.locator('#tab').evaluate((tab) => (tab.hidden = false));
  const drawn = ({ player }) =>
    player.evaluate((root) => [
      root.offsetHeight,
      ...[...root.querySelectorAll('path')].map((path) => path.getAttribute('d')),
    ]);
  await expect(async () => expect(await drawn(widgetOn(page, 1))).toEqual(await drawn(shown))).toPass({
    timeout: 10_000,
  });
});

test('it follows the page’s color-scheme and lang, live', { tag: '@core' }, async ({ embed, page }) => {
  const { player, button } = await embed();
  await expect(player).toHaveCSS('color', 'rgb(28, 34, 48)');
  await page.evaluate(() => {
    document.documentElement.style.colorScheme = 'dark';
    document.documentElement.lang = 'zh';
  });
  await expect(player).toHaveCSS('color', 'rgb(233, 235, 240)');
  await expect(button('开始')).toBeVisible();
});

test('it follows lang inside the shadow root of a host’s component', async ({ embed, page }) => {
  const { button } = await embed(
    `<div><template shadowrootmode="open"><p lang="en">${tag()}</p></template></div>`,
  );
  await expect(button('Start')).toBeVisible();
  await page.locator('p[lang]').evaluate((parent) => (parent.lang = 'zh-CN'));
  await expect(button('开始')).toBeVisible();
});

test(
  'it takes keys only while focused, and stops only those it used',
  { tag: '@core' },
  async ({ embed, page }) => {
    const log = `<script>keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`;
    const { button, position } = await embed(tag() + log);
    await page.keyboard.press('ArrowRight');
    expect((await position()).move).toBe(0);

    await button('Start').focus();
    for (const key of ['ArrowLeft', 'ArrowRight', 'x', 'End', 'ArrowRight']) await page.keyboard.press(key);
    const { move, total } = await position();
    expect(move).toBe(total);
    expect(await page.evaluate(() => window.keys)).toEqual(['ArrowRight', 'ArrowLeft', 'x', 'ArrowRight']);
  },
);

test('it leaves the address, scroll, focus and storage alone', async ({ embed, page, context }) => {
  const { element, button, call } = await embed(`<div style="height: 2000px"></div>${tag()}`);
  const surroundings = () =>
    page.evaluate(async () => ({
      address: [location.href, history.length, document.title],
      scrollY,
      focus: document.activeElement.localName,
      stored: [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length],
    }));
  const before = await surroundings();
  await button('Status only').dispatchEvent('click');
  while (await call('next'));
  await button('What if…').dispatchEvent('click');
  await button('Compare').dispatchEvent('click');
  await expect(element).toContainText('Compare with');
  expect(await surroundings()).toEqual({ ...before, scrollY: 0, stored: [0, 0, 0] });
  expect(await context.cookies()).toEqual([]);
});

test('inside a form, its buttons submit nothing', async ({ embed, page }) => {
  const { button, position } = await embed(`<form action="/elsewhere">${tag()}</form>`);
  await button('Start').click();
  expect((await position()).move).toBeGreaterThan(0);
  await expect(page).toHaveURL(/page-/);
});

test('a strict policy is never violated, and nobody else is asked for anything', async ({
  embed,
  page,
  host,
}) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(`${event.violatedDirective} ${event.sample}`),
    );
  });
  host.file('/own.yaml', exampleText);
  const { element, frame, button, call, set } = await embed(tag(), {
    headers: { 'content-security-policy': policy },
  });
  await expect(frame).toHaveCSS('border-bottom-style', 'solid');

  for (const attributes of [{}, { src: 'own.yaml' }, { src: null, lesson: 'worker-verifier' }]) {
    await set(attributes);
    await call('next');
    await call('seek', 'end');
    await button('What if…').click();
    await button('Search').click();
    await button('Search every order').click();
    await expect(element.getByRole('figure').last()).toContainText('how likely', { timeout: 60_000 });
  }
  expect(await page.evaluate(() => window.violations)).toEqual([]);
  expect([...origins]).toEqual([host.origin]);

  // The policy is really in force.
  await expect(page.evaluate(() => (document.body.innerHTML = '<i></i>'))).rejects.toThrow('TrustedHTML');
});

test('it is accessible, in both forms', async ({ embed, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await embed(`<h1>Docs</h1>${tag('step="update-sent"')}${tag('compact theme="dark" lang="zh-CN"')}`);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
});
