// Layout depends on the font, so the tests bring their own and check that the browser draws with it.
import { fileURLToPath } from 'node:url';

const WIDE_FACES = { 400: 'DejaVuSans.ttf', 700: 'DejaVuSans-Bold.ttf' };

/** Gives every page DejaVu Sans, the default of many Linux systems. */
export async function useWideFont(page) {
  for (const file of Object.values(WIDE_FACES)) {
    const path = fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/${file}`));
    await page.route(`**/${file}`, (route) => route.fulfill({ path }));
  }
  await page.addInitScript((faces) => {
    for (const [weight, file] of Object.entries(faces))
      document.fonts.add(new FontFace('Wide', `url(${file})`, { weight }));
    addEventListener('DOMContentLoaded', () =>
      document.documentElement.style.setProperty('--atl-font', "Wide, 'Noto Sans CJK SC', sans-serif"),
    );
  }, WIDE_FACES);
}

/** The families that draw Latin text inside an element. One that is merely installed here is marked so. */
export async function fontsIn(locator) {
  await locator.evaluate(async (element) => {
    window.fontProbe = element.appendChild(document.createElement('span'));
    window.fontProbe.textContent = 'Latin';
    window.fontProbe.getBoundingClientRect();
    await document.fonts.ready;
  });
  const page = locator.page();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const { objectId } = (await devtools.send('Runtime.evaluate', { expression: 'fontProbe' })).result;
  const node = await devtools.send('DOM.requestNode', { objectId });
  const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', node);
  await devtools.detach();
  await page.evaluate(() => window.fontProbe.remove());
  return fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName : `installed ${familyName}`));
}
