// The timeline under a mouse, a keyboard and a finger.
import { LONG_RUN } from './drawing.js';
import { useWideFont } from './fonts.js';
import { expect, test } from './lab.js';

const chart = (page) => page.getByRole('toolbar', { name: /^(Timeline|时间线)$/ });
const shape = (page, name) => chart(page).getByRole('button', { name });
const knob = (page) => page.locator('[data-figure=playhead] > :first-child');
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('every move can be reached by dragging, and the keys go on from there @core', async ({ lab, page }) => {
  await lab.open('at=end');
  const total = Number(await lab.slider.getAttribute('max'));
  const places = [];
  for (let move = 0; move <= total; move++) {
    await lab.slider.fill(String(move));
    places.push(await middleOf(knob(page)));
  }
  await page.mouse.move(...places[total]);
  await page.mouse.down();
  for (const [move, place] of places.entries()) {
    await page.mouse.move(...place);
    await expect(lab.slider).toHaveAttribute('aria-valuetext', `Move ${move} of ${total}`);
  }
  await page.mouse.up();
  await page.keyboard.press('ArrowLeft');
  await expect(lab.slider).toHaveValue(String(total - 1));
});

test('a shape tells its story under the pointer, and seeks when pressed @core', async ({ lab, page }) => {
  await lab.open('scenario=send-update&at=end');
  await shape(page, 'Backend: Build the API').hover();
  await expect(page.getByRole('tooltip')).toContainText('Backend marks');
  await lab.expectAccessible();
  await shape(page, 'Backend: Build the API').click();
  await expect(lab.slider).toHaveValue('8');
  await expect(shape(page, /Bind the data|Message/)).toHaveCount(0);
});

test('the shapes are one tab stop, and the arrow keys go between them @core', async ({ lab, page }) => {
  await lab.open('scenario=send-update&at=end');
  await lab.slider.focus();
  await page.keyboard.press('Tab');
  await expect(shape(page, /believes/)).toBeFocused();
  await expect(chart(page).locator('[tabindex="0"]')).toHaveCount(1);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tooltip')).toContainText('Lead: creates 3 tasks');
  await page.keyboard.press('ArrowDown');
  await expect(shape(page, 'Backend: Build the API')).toBeFocused();
  await expect(lab.slider).toHaveValue('19');
  await page.keyboard.press('Enter');
  await expect(lab.slider).toHaveValue('8');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('the message of the scenario that was left stays as a ghost', async ({ lab, page }) => {
  await lab.open('scenario=send-update&at=end');
  await lab.button('Status only').click();
  await lab.slider.press('End');
  await expect(chart(page)).toContainText('“Send update” had a message here');
});

test('model time is a switch, and only it shows the critical path', async ({ lab, page }) => {
  await lab.open('lesson=team-shapes&scenario=peers&at=end');
  const timeline = page.locator('.timeline');
  await expect(timeline).toContainText('Longest chain (solid bars): 10');
  await lab.expectAccessible();
  await page.getByRole('switch', { name: 'Model time' }).uncheck();
  await lab.button('Back').click();
  await expect(timeline).not.toContainText('Longest chain');
});

test('a scenario opens in model time only if its scene says so', async ({ lab, page }) => {
  await lab.open('lesson=shared-files&scenario=both-at-once&at=end');
  await expect(page.getByRole('switch')).not.toBeChecked();
  await lab.open('lesson=shared-files&scenario=lock&at=end');
  await expect(page.getByRole('switch')).toBeChecked();
});

test('before a prediction, a long run and a short one have the same axis', async ({ lab, page }) => {
  const ticksAt = async (place) => {
    await lab.open(`lesson=team-shapes&${place}`);
    await expect(page.getByRole('switch')).toBeChecked();
    return (await chart(page).locator('text').allTextContents()).filter((text) => /^\d\d$/.test(text));
  };
  expect(await ticksAt('scenario=chain&at=1')).toEqual(await ticksAt('scenario=video&at=1'));
  expect(await ticksAt('scenario=chain&at=end')).not.toEqual(await ticksAt('scenario=video&at=end'));
});

test('a long run follows the playhead, pans and zooms, and leaves a plain wheel to the page', async ({
  lab,
  page,
}) => {
  await lab.open(LONG_RUN);
  await expect(lab.button('Zoom in')).toBeVisible();
  await expect(knob(page)).toBeInViewport();
  await lab.expectAccessible();
  const shapes = chart(page).getByRole('button');
  const [x, y] = await middleOf(chart(page));
  const [before] = await middleOf(knob(page));

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 3 });
  await page.mouse.up();
  expect((await middleOf(knob(page)))[0]).toBeCloseTo(before - 100, 0);
  await expect(lab.slider).toHaveValue('200');

  const count = await shapes.count();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await page.keyboard.up('Control');
  await expect.poll(() => shapes.count()).toBeGreaterThan(count);

  const isTaken = (init) =>
    chart(page).evaluate(
      (svg, init) =>
        !svg.dispatchEvent(new WheelEvent('wheel', { ...init, bubbles: true, cancelable: true })),
      init,
    );
  expect([await isTaken({ deltaY: 50 }), await isTaken({ deltaX: 50 })]).toEqual([false, true]);
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true });

  test('a tap shows a shape’s words and seeks, and a swipe up scrolls the page', async ({ lab, page }) => {
    await lab.open('scenario=send-update&at=end');
    await shape(page, 'Backend: Build the API').tap();
    await expect(page.getByRole('tooltip')).toContainText('Build the API');
    await expect(lab.slider).toHaveValue('8');

    const [x, y] = await middleOf(chart(page));
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const up of [20, 60, 120]) await touch('touchMove', { x, y: y - up });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(lab.slider).toHaveValue('8');
  });
});

for (const lang of ['en', 'zh-CN']) {
  test(`in a wide font, no label covers another or leaves the box: ${lang}`, async ({ lab, page }) => {
    await useWideFont(page);
    for (const run of [
      'scenario=slow-relay',
      'lesson=worker-verifier&scenario=batches',
      'lesson=team-shapes&scenario=subagents',
    ]) {
      await page.goto('about:blank');
      await lab.open(`${run}&at=end&lang=${lang}`);
      await expect(chart(page).locator('text').first()).toBeVisible();
      const faults = await chart(page).evaluate(async (svg) => {
        await document.fonts.ready;
        const size = parseFloat(getComputedStyle(svg.querySelector('text')).fontSize);
        const boxes = [...svg.querySelectorAll('text')].map((text) => {
          const { x, y, width, height } = text.getBBox();
          return { words: text.textContent, left: x, right: x + width, middle: y + height / 2 };
        });
        const meet = (a, b) =>
          a !== b && a.left < b.right && b.left < a.right && Math.abs(a.middle - b.middle) < size;
        return boxes.filter((a) => a.left < 0 || a.right > svg.clientWidth || boxes.some((b) => meet(a, b)));
      });
      expect(faults).toEqual([]);
    }
  });
}

test('model time is not carried past a scenario that has none', async ({ lab, page }) => {
  const modelTime = page.getByRole('switch', { name: 'Model time' });
  await lab.open('lesson=shared-files&scenario=both-at-once');
  await modelTime.check();
  await lab.open('lesson=shared-files&scenario=two-locks');
  await expect(modelTime).toBeHidden();
  await lab.open('lesson=shared-files&scenario=retry&at=end');
  await expect(modelTime).toBeChecked();
  expect(await page.locator('.timeline').innerHTML()).not.toContain('NaN');
});
