// The timeline as a picture, and a lesson on paper.
import { readFileSync } from 'node:fs';
import { pack } from '../../src/run/packed-lesson.ts';
import { awkwardLesson, expect, test } from './taking-away.js';

test.use({ colorScheme: 'dark' });

/** Reads the file as strict XML, as a slide program would. */
const readSvg = (page, path) =>
  page.evaluate(
    (source) => {
      const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
      return {
        size: ['width', 'height'].map((name) => Number(svg.getAttribute(name))),
        paper: svg.querySelector('rect').getAttribute('fill'),
        tags: [...new Set([...svg.querySelectorAll('*')].map(({ tagName }) => tagName))].sort(),
        words: [...svg.querySelectorAll('text')].map(({ textContent }) => textContent),
      };
    },
    readFileSync(path, 'utf8'),
  );

test('the picture is light, stands alone, and stops at the current move', async ({ lab, page, save }) => {
  await lab.open('scenario=stale-contract&at=8');
  const path = await save('Save as SVG');
  const { size, paper, words } = await readSvg(page, path);
  expect(readFileSync(path, 'utf8')).not.toMatch(/var\(|light-dark|style|class=/);
  expect(paper).toBe('#fff');
  expect(words).toEqual(
    expect.arrayContaining([
      'Stale contract · Move 8 of 18',
      'Frontend',
      'Build the API',
      'believes field is “name”',
    ]),
  );
  expect(words.join()).not.toContain('Bind the data');

  const png = readFileSync(await save('Save as PNG'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size.map((side) => 2 * side));
});

test('the picture keeps every retry, and the loop', async ({ lab, page, save }) => {
  await lab.open('lesson=worker-verifier&scenario=no-limit&at=end');
  const { words } = await readSvg(page, await save('Save as SVG'));
  expect(words).toEqual(
    expect.arrayContaining(['Write the note', 'waiting', expect.stringContaining('can repeat for ever')]),
  );
  expect(words.filter((word) => /try \d$/.test(word))).toHaveLength(3);
});

test('a lesson’s text stays text in the picture', async ({ lab, page, save }) => {
  await lab.open(`own=1&at=end&packed=${pack(awkwardLesson)}.end`);
  const { tags, words } = await readSvg(page, await save('Save as SVG'));
  expect(tags).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title']);
  expect(words).toEqual(
    expect.arrayContaining([expect.stringContaining('</script><!-- <script> $&'), '<i>& Ann']),
  );
});

test('paper gets the step, the timeline, the recap and the sources, in light and with no controls', async ({
  lab,
  page,
}) => {
  await lab.open('scenario=stale-contract&at=end');
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await lab.button('Share').click();
  await lab.expectAccessible();
  await lab.button('Print').click();
  await page.emulateMedia({ media: 'print' });

  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  // The chosen settings and a waiting letter are buttons on screen, but paper needs them too.
  await expect(page.locator(':is(button, nav, input, dialog, summary):visible')).toHaveText([
    'Stale contract',
    'display_name',
    /1 message waits/,
  ]);
  for (const words of ['Every task is completed', 'Move 18 of 18'])
    await expect(page.getByText(words).first()).toBeVisible();
  await expect(page.locator('.recap .caption')).toBeVisible();
  const source = page.locator('article a[href^="https"]').first();
  expect(await source.evaluate((link) => getComputedStyle(link, '::after').content)).toContain(
    await source.getAttribute('href'),
  );
});
