// The longest that a link holds the page, in the built site in Chromium.
import { launch } from '../support/browser.js';
import { HEAVY, linkTo, savedLink } from '../support/heavy-lessons.js';
import { OVERSIZED } from '../support/oversized-lessons.js';
import { serveSite } from '../support/server.js';

const LONGEST_HOLD = 200;
/** Tables, figures and the article come after the player. */
const AFTERMATH = 2000;

const LINKS = {
  'a table of 400 long runs': savedLink('table-20x20'),
  'a Markdown table of 40 million cells': savedLink('md-table'),
  ...Object.fromEntries(Object.entries(HEAVY).map(([name, text]) => [name, linkTo(text)])),
  'a lesson that is refused': linkTo(OVERSIZED['large structures'][0]),
};

export default async function* figures() {
  const site = await serveSite();
  const browser = await launch();
  try {
    for (const [name, link] of Object.entries(LINKS))
      yield { name, value: await longestHold(browser, site.url + link), unit: 'ms', limit: LONGEST_HOLD };
  } finally {
    await browser.close();
    await site.close();
  }
}

/** The processor time of the longest task on the page's thread, which other work disturbs less than the clock. */
async function longestHold(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await page.goto(url);
  await page.waitForSelector('footer', { state: 'attached', timeout: 300_000 });
  await page.waitForTimeout(AFTERMATH);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.waitForTimeout(AFTERMATH);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();

  const threadOf = ({ pid, tid }) => `${pid}:${tid}`;
  const pages = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((event) => event.tdur && pages.includes(threadOf(event)));
  return tasks.map(({ tdur }) => tdur / 1000).reduce((longest, time) => Math.max(longest, time));
}
