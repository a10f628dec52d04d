// WebKitGTK through WebDriver. Each test has a browser of its own, and fails on any error that an open page throws.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { test as base, expect, vi } from 'vitest';
import { serveSite } from '../support/server.js';

const PICTURES = resolve(import.meta.dirname, '../../test-results/webkit');
const PATIENCE = { timeout: 20_000, interval: 100 };
export const IPAD = { width: 1024, height: 768 };

/** Runs in the page, and looks into the widget too. `words` is the source of a pattern for a label or a text. */
function shownMatches(selector, words) {
  const roots = [document, ...[...document.querySelectorAll('agent-team-lab')].map((tag) => tag.shadowRoot)];
  const wordsOf = (element) => (element.ariaLabel ?? element.textContent).replace(/\s+/g, ' ').trim();
  return roots
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => new RegExp(words).test(wordsOf(element)));
}

/** Runs in the page. WebDriver has no way to listen, so an error before the page has loaded goes unheard. */
function collectErrors() {
  if (window.errors) return;
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** Runs in the page. */
const middlesOf = (...elements) =>
  elements
    .map((element) => element.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }));

function browserOn(driver, site) {
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const all = (selector, words = /(?:)/) => run(shownMatches, selector, words.source);
  const find = (selector, words) =>
    vi.waitFor(async () => {
      const [element] = await all(selector, words);
      if (!element) throw new Error(`The page shows no ${selector} ${words ?? ''}`);
      return element;
    }, PATIENCE);
  const expectNoErrors = async () => expect(await run(() => window.errors ?? [])).toEqual([]);

  async function load(go) {
    await expectNoErrors();
    await go();
    await run(collectErrors);
  }

  return {
    driver,
    site,
    run,
    all,
    find,
    expectNoErrors,
    /** Loads an address afresh, which may be relative to the site. */
    open: (address = '') =>
      load(async () => {
        await driver.get('about:blank');
        await driver.get(new URL(address, site).href);
      }),
    /** A window cannot be as narrow as a phone, but a frame can. Whatever follows happens inside it. */
    async openInFrame(size) {
      await this.resize({ width: Math.max(size.width, IPAD.width), height: size.height });
      await this.open();
      await run(({ width, height }) => {
        const frame = Object.assign(document.createElement('iframe'), { src: './', width, height });
        frame.style.cssText = 'display: block; border: 0';
        document.body.replaceChildren(frame);
      }, size);
      await driver.switchTo().frame(0);
      await find('.frame');
      await run(collectErrors);
    },
    reload: () => load(() => driver.navigate().refresh()),
    keys: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    // These two go by places on the screen, since the driver refuses to aim at a part of an SVG.
    async clickOn(element, rightwards = 0) {
      const [{ x, y }] = await run(middlesOf, element);
      await driver
        .actions()
        .move({ x: x + rightwards, y })
        .click()
        .perform();
    },
    async drag(...elements) {
      const [from, to] = await run(middlesOf, ...elements);
      await driver.actions().move(from).press().move(to).release().perform();
    },
    /** Runs a function in the page, with the element as its first argument. */
    measure: async (selector, script, ...args) => run(script, await find(selector), ...args),

    /** Clicks buttons or links in turn, each once it is there and nothing covers it. */
    async press(...names) {
      for (const name of names) {
        const words = name instanceof RegExp ? name : new RegExp(`^${name}$`);
        await vi.waitFor(async () => (await find(':is(button, a):not(article *)', words)).click(), PATIENCE);
      }
    },

    /** Sets the size of the page, without the window's own bars. */
    async resize({ width, height }) {
      const bars = await run(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + bars });
      await expect.poll(() => run(() => [innerWidth, innerHeight])).toEqual([width, height]);
    },

    async keepPicture(name) {
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(
        join(PICTURES, `${name.replace(/\W+/g, '-')}.png`),
        await driver.takeScreenshot(),
        'base64',
      );
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const { url, close } = await serveSite();
    await use(url);
    await close();
  },

  browser: async ({ site, task }, use) => {
    const service = new DriverService.Builder('WebKitWebDriver')
      .setLoopback(true)
      .setEnvironment({ ...process.env, LC_ALL: 'C.UTF-8' })
      .build();
    let driver;
    try {
      driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({ browserName: 'MiniBrowser' })
        .build();
      const browser = browserOn(driver, site);
      await browser.resize(IPAD);
      await use(browser);
      if (task.result.state === 'fail') await browser.keepPicture(`failed ${task.name}`);
      await browser.expectNoErrors();
    } finally {
      await driver?.quit();
      await service.kill();
    }
  },
});

export { expect };
