// Records the READMEs' animations from the built site: npm run build && node tools/demo.js
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { launch } from '../tests/support/browser.js';
import { serveSite } from '../tests/support/server.js';
import { languagesIn, LOCALES, SOURCE_LANGUAGE } from './locales/read.js';

const SIZE = { width: 1280, height: 720 };
/** In milliseconds: how long a step moves, the time between two frames, and how long a caption is left to read. */
const [MOTION, FRAME, READING] = [800, 80, 1500];
/** The last colour of the palette stands for "as in the frame before". */
const UNCHANGED = 255;

/** Plays to the choice, takes its second way, and goes on to the end. The page's clocks move only when told to. */
async function record(page) {
  const forward = page.locator('.transport > button').last();
  const options = page.locator('.options > button');
  const frames = [];
  const snap = async (delay) => frames.push({ delay, pixels: PNG.sync.read(await page.screenshot()).data });

  async function press(button) {
    await button.evaluate((element) => element.click());
    for (let time = 0; time < MOTION; time += FRAME) {
      await page.clock.runFor(FRAME);
      await page.evaluate((step) => {
        for (const animation of document.getAnimations()) {
          animation.currentTime = (animation.playState === 'paused' ? animation.currentTime : 0) + step;
          animation.pause();
        }
      }, FRAME);
      await snap(FRAME);
    }
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await snap(READING);
  }

  await snap(READING);
  while ((await options.count()) === 0) await press(forward);
  await press(options.last());
  while (await page.getByRole('slider').evaluate(({ value, max }) => value !== max)) {
    await forward.evaluate((element) => element.click());
    // A prediction is passed over, and any other step is taken back to be recorded.
    if ((await options.count()) === 0) await page.keyboard.press('ArrowLeft');
    await page.clock.runFor(MOTION);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await press(forward);
  }
  await snap(2 * READING);
  return frames;
}

function encode(frames) {
  const palette = gifenc.quantize(Buffer.concat([frames[0].pixels, frames.at(-1).pixels]), UNCHANGED);
  // `applyPalette` may map one colour differently in two frames, which leaves patches.
  const indices = new Map();
  function indexOf(colour) {
    const channels = () => [0, 8, 16].map((shift) => (colour >> shift) & 255);
    if (!indices.has(colour)) indices.set(colour, gifenc.nearestColorIndex(palette, channels()));
    return indices.get(colour);
  }
  const gif = gifenc.GIFEncoder();
  let before;
  for (const { pixels, delay } of frames) {
    const now = new Uint32Array(new Uint8Array(pixels).buffer);
    const changes = Uint8Array.from(now, (colour, index) =>
      before?.[index] === colour ? UNCHANGED : indexOf(colour),
    );
    const first = before
      ? {}
      : { palette: Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]) };
    gif.writeFrame(changes, SIZE.width, SIZE.height, {
      ...first,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}

const site = await serveSite();
const browser = await launch();
try {
  for (const language of languagesIn(LOCALES)) {
    const page = await browser.newPage({ viewport: SIZE });
    await page.clock.install({ time: 0 });
    await page.goto(`${site.url}#lang=${language}`, { waitUntil: 'networkidle' });
    await page.clock.pauseAt(3_600_000);
    const file = language === SOURCE_LANGUAGE ? 'demo.gif' : `demo.${language}.gif`;
    writeFileSync(join(import.meta.dirname, '../docs', file), encode(await record(page)));
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
