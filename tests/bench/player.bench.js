// How long the real player takes to show another move, in Chromium.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { launch } from '../support/browser.js';
import { serveSite } from '../support/server.js';

const RUNS = {
  builtIn: { title: 'built-in lessons', limits: { step: 16, seek: 50 } },
  large: { title: '12 members, 1,000 moves', limits: { step: 100, seek: 100 } },
};

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export default async function* figures() {
  const outDir = await mkdtemp(join(tmpdir(), 'agent-team-lab-'));
  let site, browser;
  try {
    await build({
      configFile: join(import.meta.dirname, '../../vite.config.ts'),
      root: join(import.meta.dirname, 'player-page'),
      logLevel: 'error',
      build: { outDir },
    });
    site = await serveSite(outDir);
    browser = await launch();
    for (const [run, { title, limits }] of Object.entries(RUNS)) {
      for (const action of ['step', 'seek']) {
        const times = await timesOf(browser, site.url, { run, action });
        yield { name: `${title}: ${action}, median`, value: percentile(times, 0.5), unit: 'ms' };
        yield {
          name: `${title}: ${action}, p95`,
          value: percentile(times, 0.95),
          unit: 'ms',
          limit: limits[action],
        };
      }
    }
  } finally {
    await browser?.close();
    await site?.close();
    await rm(outDir, { recursive: true });
  }
}

async function timesOf(browser, url, job) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  const times = await page.evaluate((job) => window.measure(job), job);
  await page.close();
  return times;
}
