// The scene and the timeline measure the page and draw in SVG, which is where browsers differ most.
import { LONG_RUN, pitchOf, THREADS, threadsIn, TIMED, timesIn } from './drawing.js';
import { expect, test } from './lab.js';
import { faultsIn } from './legibility.js';

const sceneOf = (page) => page.locator('.frame .scene');
const chartOf = (page) => page.getByRole('toolbar', { name: 'Timeline' });
const faultsOn = (page) => page.locator('.frame').evaluate(faultsIn);

for (const [place, threads] of Object.entries(THREADS)) {
  test(`the lines at ${place} join their things, in any window @core`, async ({ lab, page }) => {
    await lab.open(place);
    for (const [width, height] of [
      [1280, 720],
      [1024, 768],
      [820, 1180],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => sceneOf(page).evaluate(threadsIn)).toEqual(threads);
      await expect.poll(() => faultsOn(page)).toEqual([]);
    }
  });
}

test('in model time, work, waits and locks lie in their lanes and end at their times @core', async ({
  lab,
  page,
}) => {
  const times = () => chartOf(page).evaluate(timesIn);
  await lab.open(TIMED.place);
  await expect.poll(times).toEqual(TIMED.shapes);
  await page.getByRole('switch').uncheck();
  await expect.poll(times).toBe('The timeline has no axis.');
  await page.getByRole('switch').check();
  await expect.poll(times).toEqual(TIMED.shapes);

  await lab.button('Sheet lock: held by Nurse').click();
  await expect
    .poll(() => sceneOf(page).evaluate(threadsIn))
    .toEqual(['hold from lock:sheet to context:nurse', 'wait from context:clerk to lock:sheet']);
});

test('zooming spreads a long run’s shapes, and keeps the playhead in view @core', async ({ lab, page }) => {
  const pitch = () => chartOf(page).evaluate(pitchOf);
  await lab.open(LONG_RUN);
  await expect(lab.button('Zoom in')).toBeVisible();
  const before = await pitch();
  await lab.button('Zoom in').click();
  await expect.poll(async () => (await pitch()) / before).toBeCloseTo(1.6, 1);
  await expect(page.locator('[data-figure=playhead] > :first-child')).toBeInViewport();
  await lab.button('Zoom out').click();
  await expect.poll(async () => (await pitch()) / before).toBeCloseTo(1, 1);
});
