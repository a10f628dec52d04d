// Retakes the READMEs' pictures from the built site: npm run build && node tools/screenshot.js
import { join } from 'node:path';
import { launch } from '../tests/support/browser.js';
import { serveSite } from '../tests/support/server.js';
import { languagesIn, LOCALES, SOURCE_LANGUAGE } from './locales/read.js';

const MOMENT = '#lesson=agent-teams&scenario=send-update&at=layout-done';

const site = await serveSite();
const browser = await launch();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: 1.5,
    reducedMotion: 'reduce',
  });
  for (const language of languagesIn(LOCALES)) {
    const file = language === SOURCE_LANGUAGE ? 'screenshot.png' : `screenshot.${language}.png`;
    await page.goto('about:blank');
    await page.goto(`${site.url}${MOMENT}&lang=${language}`, { waitUntil: 'networkidle' });
    await page.getByRole('slider').waitFor();
    await page.screenshot({ path: join(import.meta.dirname, '../docs', file) });
  }
} finally {
  await browser.close();
  await site.close();
}
