// What a widget costs its page: requests, work while idle, and memory once it is gone.
import { exampleText } from '../support/lesson-text.js';
import { expect, tag, test, whenReady } from './widget.js';

test('the parser, the search, the other language and other lessons load only when used', async ({
  embed,
  page,
  host,
}) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  const code = async () => (await Promise.all(bodies)).join();
  host.file('/own.yaml', exampleText);
  const { set, button, call } = await embed();
  await call('next');

  for (const [mark, use] of [
    ['下一步', () => set({ lang: 'zh-CN' }).then(() => set({ lang: null }))],
    ['id:.who-verifies', () => set({ lesson: 'who-verifies' })],
    ['YAMLParseError', () => set({ src: 'own.yaml' })],
    [
      'maxStates',
      () =>
        button('What if…')
          .click()
          .then(() => button('Search').click()),
    ],
  ]) {
    const fetched = async () => new RegExp(mark).test(await code());
    expect(await fetched(), mark).toBe(false);
    await use();
    await expect.poll(fetched, mark).toBe(true);
  }
});

test.describe('work', () => {
  test.beforeEach(({ page }) => page.clock.install());

  /** Counts timers, frames, changes and animations while a minute passes on the page's clock. */
  async function workOf(page) {
    await page.clock.runFor(3000);
    await page.evaluate(() => {
      const { shadowRoot } = document.querySelector('agent-team-lab');
      window.work = 0;
      window.counting ??= new MutationObserver(() => window.work++);
      window.counting.observe(shadowRoot, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
        const schedule = window[name];
        window[name] = (...args) => (window.work++, schedule(...args));
      }
    });
    await page.clock.runFor(60_000);
    return page.evaluate(() => {
      const endless = (animation) => animation.effect.getComputedTiming().endTime === Infinity;
      return (
        window.work +
        document.querySelector('agent-team-lab').shadowRoot.getAnimations().filter(endless).length
      );
    });
  }

  test('a paused widget does none, and a playing one does', async ({ embed, page }) => {
    const { call, slider } = await embed(tag('step="update-sent"'));
    await expect(slider).toBeVisible();
    expect(await workOf(page)).toBe(0);
    await call('play');
    expect(await workOf(page)).toBeGreaterThan(0);
  });

  test('a playing widget does none off screen, and goes on when it is back', async ({ embed, page }) => {
    const { element, call, position } = await embed(`<div style="height: 2000px"></div>${tag()}`);
    await call('play');
    expect(await workOf(page)).toBe(0);
    expect((await position()).move).toBe(0);
    await element.scrollIntoViewIfNeeded();
    await expect
      .poll(() => page.clock.runFor(3000).then(async () => (await position()).move))
      .toBeGreaterThan(0);
  });
});

test('removed and added again, it keeps the reader’s place', { tag: '@core' }, async ({ embed, page }) => {
  const { forward, position, player } = await embed();
  await forward.click();
  const place = await position();
  await page.evaluate(async () => {
    const widget = document.querySelector('agent-team-lab');
    widget.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(widget);
  });
  await whenReady(page);
  await expect(player).toHaveCount(1);
  expect(await position()).toEqual(place);
  await forward.click();
  expect((await position()).move).toBeGreaterThan(place.move);
});

test('widgets that a navigation removes are collected, and leave no listener', async ({
  embed,
  page,
  context,
}) => {
  await embed('');
  const devtools = await context.newCDPSession(page);
  async function listeners() {
    const found = [];
    for (const expression of ['window', 'document']) {
      const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
      found.push(...(await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners);
    }
    return found.map(({ type }) => type);
  }
  const before = await listeners();

  await page.evaluate(async () => {
    window.gone = [];
    for (let visit = 0; visit < 6; visit++) {
      const widget = document.body.appendChild(document.createElement('agent-team-lab'));
      window.gone.push(new WeakRef(widget));
      // The first leaves before it has loaded, and the others while they play.
      if (visit > 0) {
        await widget.seek(5);
        await widget.play();
        await new Promise(requestAnimationFrame);
      }
      widget.remove();
    }
  });
  const alive = async () => {
    // The browser holds a transition that was cut short until it next animates something.
    await page.evaluate(async () => void (await document.body.animate({ opacity: 1 }, 1).finished));
    await page.requestGC();
    return page.evaluate(() => window.gone.filter((reference) => reference.deref()).length);
  };
  await expect.poll(alive).toBe(0);
  expect(await listeners()).toEqual(before);
});
