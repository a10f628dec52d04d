// The scene and the timeline. The pictures of each screen are left in test-results/webkit, to be looked at.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { describe } from 'vitest';
import { parse } from 'yaml';
import { LONG_RUN, pitchOf, THREADS, threadsIn, TIMED, timesIn } from '../browser/drawing.js';
import { faultsIn } from '../browser/legibility.js';
import { FOLDER, folders } from '../lessons/course.js';
import { expect, IPAD, test } from './browser.js';

const CHART = '.timeline [role=toolbar]';
const SCREENS = {
  'an iPad': IPAD,
  'an upright iPad': { width: 820, height: 1180 },
  'a phone': { width: 375, height: 667 },
};

for (const [place, threads] of Object.entries(THREADS)) {
  test(`the lines at ${place} join their things`, async ({ browser }) => {
    await browser.open(`#${place}`);
    await expect.poll(() => browser.measure('.frame .scene', threadsIn)).toEqual(threads);
    await browser.keepPicture(place);
  });
}

test('in model time, each shape lies in its lane and ends at its time', async ({ browser }) => {
  await browser.open(`#${TIMED.place}`);
  await expect.poll(() => browser.measure(CHART, timesIn)).toEqual(TIMED.shapes);
  await (await browser.find('[role=switch]')).click();
  await expect.poll(() => browser.measure(CHART, timesIn)).toBe('The timeline has no axis.');
});

test('the playhead follows a drag, a click on a shape and the keys', async ({ browser }) => {
  const move = () => browser.measure('.timeline input', ({ value }) => Number(value));
  await browser.open('#at=end');
  const knob = await browser.find('[data-figure=playhead] > :first-child');
  await browser.drag(knob, await browser.find('[data-shape]', /^Lead: creates/));
  await expect.poll(move).toBe(1);
  await browser.keys(Key.END);
  await browser.find('[data-shape]', /check passes/);
  await browser.clickOn(await browser.find('[data-shape]', /^Backend: Build the API/));
  await expect.poll(move).toBe(8);
  await browser.find('[role=tooltip]', /Backend marks/);
});

test('zooming spreads a long run’s shapes', async ({ browser }) => {
  await browser.open(`#${LONG_RUN}`);
  const before = await browser.measure(CHART, pitchOf);
  // GTK's scroll bar lies unseen over the last pixels of the window, and takes a click in the button's middle.
  await browser.clickOn(await browser.find('button', /^Zoom in$/), -9);
  await expect.poll(async () => (await browser.measure(CHART, pitchOf)) / before).toBeCloseTo(1.6, 1);
});

const titleOf = (id, lang) => parse(readFileSync(join(FOLDER, id, `${lang}.yaml`), 'utf8')).title;

/** Runs in the page: whether the player has stopped loading, drawing and moving. */
async function isStill(frame) {
  const before = frame.outerHTML;
  await document.fonts.ready;
  for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame);
  const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
  return (
    frame.outerHTML === before &&
    !document.getAnimations().some((each) => ends(each) && each.playState === 'running')
  );
}

describe.for(Object.entries(SCREENS))('on %s', ([screen, size]) => {
  test.for(['en', 'zh-CN'])(
    'the end of each lesson’s first run is legible in %s',
    async (lang, { browser }) => {
      await browser.openInFrame(size);
      const faults = [];
      for (const id of folders) {
        await browser.run((hash) => void (location.hash = hash), `lesson=${id}&at=end&lang=${lang}`);
        await browser.find('h1', new RegExp(titleOf(id, lang).replace('?', '')));
        await expect.poll(() => browser.measure('.frame', isStill)).toBe(true);
        faults.push(...(await browser.measure('.frame', faultsIn)).map((fault) => `${id}: ${fault}`));
        await browser.keepPicture(`${screen} ${lang} ${id}`);
      }
      expect(faults).toEqual([]);
    },
  );
});
