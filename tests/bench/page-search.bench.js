// A search of the pool in the built site, in Chromium, from the press of the button to the verdict.
import { readFileSync } from 'node:fs';
import { launch } from '../support/browser.js';
import { linkTo } from '../support/heavy-lessons.js';
import { serveSite } from '../support/server.js';

const LIMITS = { verdict: 10_000, frame: 200 };
const POOL = `${linkTo(readFileSync(new URL('../examples/worker-pool.yaml', import.meta.url), 'utf8'))}&set.workers=3&set.jobs=6`;

export default async function* figures() {
  const site = await serveSite();
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(site.url + POOL);
    for (const name of ['What if…', 'Search']) await page.getByRole('button', { name, exact: true }).click();
    const button = page.getByRole('button', { name: 'Search every order' });
    const { verdict, frame } = await button.evaluate(timeSearch, undefined, { timeout: 120_000 });
    yield { name: '3 workers, 6 jobs: verdict', value: verdict, unit: 'ms', limit: LIMITS.verdict };
    yield { name: '3 workers, 6 jobs: longest frame', value: frame, unit: 'ms', limit: LIMITS.frame };
  } finally {
    await browser.close();
    await site.close();
  }
}

/** Runs in the page. */
async function timeSearch(button) {
  const start = performance.now();
  let [last, frame] = [start, 0];
  button.click();
  while (!document.body.textContent.includes('It works in every order')) {
    await new Promise(requestAnimationFrame);
    if (last - start > 100_000) throw new Error('The search gave no verdict.');
    [last, frame] = [performance.now(), Math.max(frame, performance.now() - last)];
  }
  return { verdict: last - start, frame };
}
