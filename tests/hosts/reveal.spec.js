import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, ROOT, testRecipe } from './recipes.js';

const test = testRecipe('reveal.js', {
  build: (folder) =>
    cp(join(ROOT, 'node_modules/reveal.js/dist'), join(folder, 'reveal'), { recursive: true }),
});

/** The slide that is shown, and the move that the widget is at. */
const placeIn = (page) =>
  page.evaluate(() => [window.Reveal.getIndices().h, document.querySelector('agent-team-lab').position.move]);

async function openDeck(page, slide) {
  await page.goto('./');
  await page.locator('.reveal.ready').waitFor();
  await page.evaluate((index) => {
    window.Reveal.configure({ transition: 'none' });
    window.Reveal.slide(index);
  }, slide);
}

/** The moves at which the widget's own Next stops. */
const stopsIn = (page) =>
  page.locator('agent-team-lab').evaluate(async (lab) => {
    const stops = [0];
    while (lab.next()) stops.push(lab.position.move);
    await lab.seek(0);
    return stops;
  });

const key = (name) => (page) => page.keyboard.press(name);
const arrow = (side) => (page) => page.locator(`.navigate-${side}`).dispatchEvent('click');
const ARROW_KEYS = [key('ArrowRight'), key('ArrowLeft')];
// Each key is tried on the control that has a use of its own for it.
const CASES = [
  ['the on-screen arrows', undefined, arrow('right'), arrow('left')],
  ['the arrow keys', undefined, ...ARROW_KEYS],
  ['the arrow keys', 'slider', ...ARROW_KEYS],
  ['the arrow keys', 'button', ...ARROW_KEYS],
  ['Space', 'button', key('Space'), key('Shift+Space')],
  ['PageDown and PageUp', 'slider', key('PageDown'), key('PageUp')],
];

for (const [name, focus, next, previous] of CASES) {
  test(`${name}: through the run and out, both ways, focus on ${focus ?? 'the deck'}`, async ({
    page,
    widget,
  }) => {
    await openDeck(page, 0);
    const stops = await stopsIn(page);
    expect(stops.length).toBeGreaterThan(3);
    const route = [[0, 0], ...stops.map((move) => [1, move]), [2, stops.at(-1)]];
    for (const [press, places] of [
      [next, route.slice(1)],
      [previous, route.toReversed().slice(1)],
    ]) {
      for (const [index, place] of places.entries()) {
        await press(page);
        expect(await placeIn(page)).toEqual(place);
        if (!focus || index > 0) continue;
        // At its opening, a widget has no timeline until it is approached.
        await widget.element.hover();
        await widget.element.getByRole(focus).last().focus();
      }
    }
  });
}

/** Runs in the page: sends the update, and names the things under the end of the envelope's flight. */
async function landingPlaces(lab) {
  await lab.seek('sent');
  lab.back();
  await new Promise(requestAnimationFrame);
  lab.next();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const flight = lab.shadowRoot
    .getAnimations()
    .findLast(({ effect }) => effect.target.matches('.threads > span'));
  if (!flight) return [];
  const { delay, duration } = flight.effect.getTiming();
  flight.currentTime = delay + duration * 0.98;
  const { x, y, width, height } = flight.effect.target.getBoundingClientRect();
  const under = lab.shadowRoot.elementsFromPoint(x + width / 2, y + height / 2);
  return under.flatMap(({ dataset }) => dataset.thing ?? []);
}

for (const viewport of [
  { width: 800, height: 500 },
  { width: 1920, height: 1200 },
]) {
  test.describe(`on a slide scaled to ${viewport.width} px`, () => {
    test.use({ viewport, reducedMotion: 'no-preference' });
    test.beforeEach(async ({ page }) => {
      await openDeck(page, 1);
      expect(Math.abs((await page.evaluate(() => window.Reveal.getScale())) - 1)).toBeGreaterThan(0.3);
    });

    test('the playhead follows a drag, and the deck goes on from there', async ({ page, widget }) => {
      await widget.element.hover();
      const { x, y, width } = await widget.element.locator('.timeline .plot').boundingBox();
      const { total } = await widget.position();
      const playhead = widget.element.locator('[data-figure=playhead] > :first-child');
      await page.mouse.move(x + width / 3, y + 2);
      await page.mouse.down();
      for (const share of [0.5, 1]) {
        await page.mouse.move(x + width * share, y + 2);
        await expect
          .poll(async () => Math.abs(((await playhead.boundingBox()).x - x) / width - share))
          .toBeLessThan(2 / total);
      }
      await page.mouse.up();
      await page.keyboard.press('ArrowRight');
      expect(await placeIn(page)).toEqual([2, total]);
    });

    test('the caption does not cover the stage, and the slide holds both', async ({ widget }) => {
      const stage = await widget.element.locator('.stage').boundingBox();
      const guide = await widget.element.locator('.guide').boundingBox();
      expect(guide.x + guide.width).toBeLessThanOrEqual(stage.x + 1);
      await expect(widget.element).toBeInViewport({ ratio: 1 });
    });

    test('an envelope lands in its mailbox', async ({ widget }) => {
      await widget.element.evaluate((lab) => lab.setAttribute('scenario', 'send-update'));
      await expect.poll(() => widget.element.evaluate(landingPlaces)).toContain('mailbox:frontend');
    });
  });
}
