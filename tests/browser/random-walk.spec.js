// A visitor who presses things at random raises no error, and ends somewhere that their link reproduces.
import { expect, test } from './lab.js';

const STEPS = 120;
const KEYS = [
  'ArrowRight',
  'ArrowRight',
  'ArrowRight',
  'ArrowLeft',
  'Home',
  'End',
  ' ',
  'Tab',
  'Escape',
  'PageDown',
  '.',
];
const STARTS = [
  '',
  'lesson=who-verifies',
  'lesson=worker-verifier&scenario=escalation',
  'page=challenges&lang=zh-CN',
];

/** A linear congruential generator: the same seed gives the same numbers from 0 to 1. */
function randomFrom(seed) {
  return () => (seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32;
}

/** Runs in the page. Picks a region first, so that an article's many links do not drown the player. */
function pressSomething([region, control, option]) {
  const pick = (items, share) => items[Math.floor(share * items.length)];
  const controlsIn = (root) =>
    [...root.querySelectorAll('button, a[href^="#"], select, summary, input[type=range]')].filter(
      (element) => element.checkVisibility() && !element.closest('[inert]'),
    );
  const dialogs = [...document.querySelectorAll('dialog[open]')];
  const regions =
    dialogs.length > 0 ? dialogs : document.querySelectorAll('body, main, .player, .guide, .stage');
  const target = pick(controlsIn(pick([...regions], region)), control);
  if (!target) return 'nothing';

  target.focus({ preventScroll: true });
  if (target.matches('select, input')) {
    target.value = target.options
      ? pick(
          [...target.options].filter(({ disabled }) => !disabled),
          option,
        )?.value
      : Math.round(option * target.max);
    for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, { bubbles: true }));
  } else target.click();
  return target.ariaLabel ?? target.textContent.trim();
}

const viewOf = async (page) => ({
  settings: await page.locator('.player .settings').innerText(),
  chosen: await page.locator('.player .settings [aria-pressed=true]').allInnerTexts(),
  scene: await page.locator('.player .scene').innerText(),
  move: await page.getByRole('slider').getAttribute('aria-valuetext'),
  caption: await page.locator('.player .caption').first().textContent(),
});

/** A link to a challenge opens its tool, which hides the settings. */
async function closeTool(page) {
  const button = page.locator('.player .what-if[aria-expanded=true]');
  if (await button.count()) await button.click();
}

/** Leaves what a link does not hold: dialogs, presenting, playback, an open question and the ending. */
async function comeToRest(lab, page) {
  for (let layer = 0; layer < 3; layer++) await page.keyboard.press('Escape');
  await closeTool(page);
  if (await lab.button(/^(Pause|暂停)$/).count()) await lab.button(/^(Pause|暂停)$/).click();
  const move = await lab.slider.inputValue();
  for (const key of ['Home', 'End']) await lab.slider.press(key);
  await lab.slider.fill(move);
  await lab.slider.blur();
}

STARTS.forEach((start, index) => {
  test(`a random walk from #${start}`, async ({ lab, page, context }) => {
    const random = randomFrom(Number(process.env.SEED ?? 1) * 1000 + index);
    const trail = [];
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto(`./#${start}`);

    const onLesson = () =>
      page.evaluate(() => !location.hash.includes('page=') && !!document.querySelector('.player'));
    for (let step = 0; step < STEPS || !(await onLesson()); step++) {
      expect(step, `never came back to a lesson: ${trail.slice(-20)}`).toBeLessThan(STEPS * 3);
      if (random() < 0.35) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      else trail.push(await page.evaluate(pressSomething, [random(), random(), random()]));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    expect(new Set(trail).size).toBeGreaterThan(15);

    await comeToRest(lab, page);
    await expect(async () => {
      const fresh = await context.newPage();
      try {
        await fresh.goto(page.url(), { waitUntil: 'networkidle' });
        await closeTool(fresh);
        expect(await viewOf(fresh), page.url()).toEqual(await viewOf(page));
      } finally {
        await fresh.close();
      }
    }).toPass({ timeout: 20_000 });
  });
});
