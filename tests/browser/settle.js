// Parts of the page load when they are first shown, and may in turn show others.
import { expect } from '@playwright/test';

/** Cards are measured in one frame and placed in the next. */
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Gives a function that waits until all the code and fonts that the page has asked for have come, and are drawn. */
export function settlerOf(page) {
  const pending = new Set();
  let asked = 0;
  page.on('request', (request) => {
    // A worker draws nothing, and a browser does not always report that its script has come.
    if (!['script', 'font'].includes(request.resourceType()) || /worker-[\w-]{8}\.js/.test(request.url()))
      return;
    pending.add(request);
    asked++;
  });
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  // What the previous document asked for may never be reported either.
  page.on('domcontentloaded', () => pending.clear());

  return async function settle() {
    const before = asked;
    await expect.poll(() => [...pending].map((request) => request.url()), { intervals: [10] }).toEqual([]);
    await twoFrames(page);
    if (asked > before) await settle();
  };
}
