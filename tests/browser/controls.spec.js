import { expect, test } from './lab.js';

test('Next and Back move by a beat, and Reset returns to the start', async ({ lab }) => {
  await lab.open('at=tasks');
  await lab.button('Next').click();
  await expect(lab.caption).toContainText('Backend claims t1');
  await lab.button('Back').click();
  await expect(lab.caption).toContainText('Lead puts three tasks');
  await lab.button('Reset').click();
  await expect(lab.slider).toHaveValue('0');
  await expect(lab.button('Back')).toBeDisabled();
});

test('the keys work before anything has focus', async ({ lab, page }) => {
  await lab.open();
  for (const [key, caption] of [
    ['ArrowRight', 'Lead puts three tasks'],
    ['End', 'gets Ada'],
    ['ArrowLeft', 'The report enters'],
    ['Home', 'A team of AI agents'],
  ]) {
    await page.keyboard.press(key);
    await expect(lab.caption).toContainText(caption);
  }
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(lab.button('Play')).toBeVisible();
});

test.describe('Play', () => {
  test.beforeEach(async ({ lab, page }) => {
    await page.clock.install({ time: 0 });
    await lab.open();
    await page.clock.pauseAt(3_600_000);
  });

  test('can be paused, asks no questions, and stops at the end', async ({ lab, page }) => {
    await lab.button('Play').click();
    await page.clock.runFor(1000);
    await lab.button('Pause').click();
    await page.clock.runFor(20_000);
    await expect(lab.caption).toContainText('Lead puts three tasks');

    await lab.button('Play').click();
    await page.clock.runFor(90_000);
    await expect(lab.caption).toContainText('gets Ada');
    await expect(lab.button('Play')).toBeVisible();
  });

  test('gets further in the same time at a higher speed', async ({ lab, page }) => {
    async function reached() {
      await page.keyboard.press('Home');
      await lab.button('Play').click();
      await page.clock.runFor(10_000);
      return Number(await lab.slider.inputValue());
    }
    const normal = await reached();
    await lab.button('Playback speed: 1×').click();
    expect(await reached()).toBeGreaterThan(normal);
  });
});

for (const [reducedMotion, flights] of [
  ['no-preference', 1],
  ['reduce', 0],
]) {
  test(`with motion set to ${reducedMotion}, a message makes ${flights} flights`, async ({ lab, page }) => {
    await page.emulateMedia({ reducedMotion });
    await lab.open('at=api-done');
    // The code for flights loads with the first step. Watching every frame, the test cannot miss one.
    const loaded = page.waitForResponse(/Flights.*\.js/);
    await page.evaluate(function watch() {
      window.flown ??= new Set();
      for (const { effect } of document.getAnimations()) window.flown.add(effect);
      requestAnimationFrame(watch);
    });
    await lab.button('Next').click();
    const paths = await page.evaluate(
      async (url) => {
        await import(url);
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        return [...window.flown]
          .map((effect) => [...new Set(effect.getKeyframes().flatMap(({ translate }) => translate ?? []))])
          .filter((places) => places.length > 1);
      },
      (await loaded).url(),
    );
    expect(paths).toHaveLength(flights);
  });
}

test('a step forwards rings what is new, and a step back rings nothing', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.ringed = [];
    Element.prototype.animate = function (keyframes, options) {
      if (keyframes.boxShadow) window.ringed.push(this.textContent);
      return animate.call(this, keyframes, options);
    };
  });
  const ringed = () => page.evaluate(() => window.ringed.join());
  await lab.open('at=layout-done');
  await lab.button('Next').click();
  await expect.poll(ringed).toMatch(/field =.*display_name.*from Backend/s);

  await lab.button('Next').click();
  await page.evaluate(() => (window.ringed = []));
  await lab.button('Back').click();
  await expect(page).toHaveURL(/at=next-turn/);
  expect(await ringed()).toBe('');
});

test('the options of a prediction are one Shift+Tab from Next', async ({ lab, page }) => {
  await lab.open();
  const options = page.getByRole('group', { name: 'Predict' }).getByRole('button');
  await lab.button('Next').focus();
  for (let presses = 0; presses < 12 && !(await options.count()); presses++)
    await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Tab');
  await expect(options.last()).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Tab');
  await expect(lab.button('Back')).toBeFocused();
});

test('switching scenario, param and language keeps the beat', async ({ lab, page }) => {
  await lab.open('at=next-turn');
  await lab.button('name').click();
  await expect(lab.caption).toContainText('which Frontend believed anyway');
  await lab.button('Status only').click();
  await expect(lab.caption).toContainText('opens its mailbox and finds it empty');

  const move = await lab.slider.inputValue();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(lab.button('仅更新状态')).toHaveAttribute('aria-pressed', 'true');
  await expect(lab.button('name')).toHaveAttribute('aria-pressed', 'true');
  await expect(lab.slider).toHaveValue(move);
});

test('a part that fails to load says so, and the rest still plays', async ({ lab, page }) => {
  await page.route(/TranscriptLines.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await lab.open('at=api-done');
  await page.getByText('Transcript', { exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('This part did not load');
  await lab.button('Reset').click();
  await expect(page.getByRole('slider')).toHaveValue('0');
});

for (const [name, code] of Object.entries({ challenges: /ChallengesPage.*\.js/, write: /WritePage.*\.js/ })) {
  test(`the ${name} page says so if it fails to load`, async ({ page }) => {
    await page.route(code, (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }));
    await page.goto(`./#page=${name}`);
    await expect(page.getByRole('alert')).toContainText('This page did not load');
  });
}
