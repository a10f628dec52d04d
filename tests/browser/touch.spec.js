// What a mouse shows by hovering, a finger shows by a tap, and it goes with the next touch.
import { expect, test } from './lab.js';
import { linkTo } from './team-lessons.js';

const SCREENS = { tablet: { width: 1024, height: 768 }, phone: { width: 375, height: 667 } };

test.use({ viewport: SCREENS.tablet, hasTouch: true });

const litIn = (page) =>
  page
    .locator('.frame .scene :is(.lit, .pointed)')
    .evaluateAll((things) => things.map(({ dataset }) => dataset.thing));
const tapElsewhere = (page) => page.getByRole('heading', { level: 1 }).tap();

test('a tap on a name in a caption lights the thing, until the next touch', async ({ lab, page }) => {
  await lab.open('at=layout-done');
  const before = await litIn(page);
  await lab.caption.getByText('Bind the data', { exact: true }).tap();
  await expect.poll(() => litIn(page)).toEqual([expect.stringMatching(/^task:/)]);
  expect(await litIn(page)).not.toEqual(before);
  await lab.caption.getByText('Frontend', { exact: true }).tap();
  await expect.poll(() => litIn(page)).toEqual(['member:frontend']);
  await tapElsewhere(page);
  await expect.poll(() => litIn(page)).toEqual(before);
});

test('a sheet has a button that closes it, for where a tap outside does not', async ({ lab, page }) => {
  await lab.open('scenario=stale-contract&at=end');
  await lab.forward.tap();
  await lab.button('More in this lesson').tap();
  const sheet = page.getByRole('dialog', { name: 'More in this lesson' });
  await sheet.getByRole('button', { name: 'Close' }).tap();
  await expect(sheet).toBeHidden();
  await expect(lab.button('More in this lesson')).toBeFocused();
});

test('a tap on a task rings its bar in the timeline, and a scroll from it rings nothing', async ({
  lab,
  page,
}) => {
  await lab.open('at=end');
  const task = lab.player.getByRole('list', { name: 'Task board' }).getByText('Build the API');
  const ring = page.locator('.timeline .lit path').first();
  await task.tap();
  await expect(ring).toHaveCount(1);
  await tapElsewhere(page);
  await expect(ring).toHaveCount(0);

  const { x, y } = await task.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 5, y: y + 5 });
  await expect(ring).toHaveCount(1);
  for (const up of [20, 60, 120]) await touch('touchMove', { x: x + 5, y: y - up });
  await touch('touchEnd');
  await expect(ring).toHaveCount(0);
});

test('the words of a shape in the timeline go with the next tap', async ({ lab, page }) => {
  await lab.open('at=end');
  await lab.button('Backend: Build the API').tap();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await lab.forward.tap();
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

for (const [sign, screen, place, selector] of [
  ['the engine’s gate', 'tablet', 'lesson=team-shapes&scenario=engine&at=drafts', '.gate'],
  ['a letter to nobody', 'phone', linkTo('busy-desk', 'at=14'), 'p[role=img][title]'],
  ['a member’s sign', 'phone', 'lesson=shared-files&scenario=two-locks&at=end', '[data-sign]'],
  ['the switch for model time', 'tablet', 'lesson=shared-files&scenario=lock&at=end', '.timeline label'],
]) {
  test(`a tap on ${sign} shows its title, on a ${screen}`, async ({ lab, page }) => {
    await page.setViewportSize(SCREENS[screen]);
    await lab.open(place);
    const titled = page.locator('.frame').locator(selector).first();
    const bubble = page.locator(':popover-open');
    await titled.tap();
    await expect(bubble).toHaveText(await titled.getAttribute('title'));
    await expect(bubble).toBeInViewport({ ratio: 0.99 });
    const [above, below] = [await bubble.boundingBox(), await titled.boundingBox()];
    expect(Math.abs(below.y - above.y - above.height - 8)).toBeLessThan(2);
    await tapElsewhere(page);
    await expect(bubble).toHaveCount(0);
  });
}

test('a tapped button does not keep the look that it has under a mouse', async ({ lab }) => {
  await lab.open('at=end');
  const background = () => lab.button('Back').evaluate((button) => getComputedStyle(button).backgroundColor);
  const before = await background();
  await lab.button('Back').tap();
  expect(await lab.button('Back').evaluate((button) => button.matches(':hover'))).toBe(true);
  expect(await background()).toBe(before);
});

test('the timeline, which is hidden at the start, is shown by a tap', async ({ lab, page }) => {
  await lab.open();
  const room = page.locator('.stage > .time');
  await expect(room).toHaveCSS('opacity', '0');
  await room.tap({ position: { x: 30, y: 60 } });
  await expect(room).toHaveCSS('opacity', '1');
});

/** Runs in the page: the controls that answer over fewer than `least` pixels, across or down. */
function smallerThan(controls, least) {
  const offsets = Array.from({ length: 2 * least }, (_, index) => index - least);
  return controls.flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const hits = (x, y) =>
      control.contains(document.elementFromPoint(left + width / 2 + x, top + height / 2 + y));
    const sizes = [offsets.filter((x) => hits(x, 0)).length, offsets.filter((y) => hits(0, y)).length];
    return Math.min(...sizes) < least ? `${control.ariaLabel ?? control.textContent}: ${sizes}` : [];
  });
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`on a ${screen}, the small controls answer a finger that is a little off`, async ({ lab, page }) => {
    await page.setViewportSize(viewport);
    for (const [place, selector] of [
      ['at=update-sent', '.head button, .guide button, .tray > button'],
      ['lesson=team-shapes&scenario=engine&at=drafts', '.shelf > button, .gate'],
      ['challenge=close-the-race', '.up, .down'],
    ]) {
      await lab.open(place);
      const controls = page.locator('.frame').locator(selector).filter({ visible: true });
      await expect(controls.first()).toBeVisible();
      // A control has 36 px, less what its neighbours take.
      await expect.poll(() => controls.evaluateAll(smallerThan, 27)).toEqual([]);
    }
  });
}
