// The widget's other forms: in Node, as a classic script, in an iframe, and as Share hands it out.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { documentWith, EMBED } from '../support/host.js';
import { expect, tag, test, whenReady, widgetOn } from './widget.js';

const built = (name) => pathToFileURL(join(EMBED, name)).href;

test('Node can import it, as server rendering does', () => {
  const code = `console.log(Object.keys(await import('${built('agent-team-lab.js')}')).join())`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' });
  expect(printed.trim()).toBe('AgentTeamLabElement');
});

test('the standalone script works from file://', { tag: '@core' }, async ({ page }, testInfo) => {
  const file = testInfo.outputPath('page.html');
  const script = `<script src="${built('agent-team-lab.standalone.js')}"></script>`;
  writeFileSync(file, documentWith(tag('scenario="status-only" step="end"'), script));
  await page.goto(pathToFileURL(file).href);
  const { element, frame, button, set } = await whenReady(page);
  await expect(element).toContainText('Name unavailable');
  await expect(frame).toHaveCSS('border-bottom-style', 'solid');
  await button('What if…').click();
  await button('Search').click();
  await button('Search every order').click();
  await expect(element.getByRole('figure')).toContainText('how likely', { timeout: 60_000 });
  await set({ lesson: 'who-verifies', scenario: null, lang: 'zh-CN' });
  await expect(button('小结')).toBeVisible();
});

test('the iframe page takes a link in its fragment and attributes in its query', async ({ page }) => {
  await page.goto('embed.html?compact&theme=dark#scenario=status-only&at=3&lang=zh-CN');
  const { player, slider, button, position } = await whenReady(page);
  await expect(button('下一步')).toBeVisible();
  await expect(player).toHaveCSS('color', 'rgb(233, 235, 240)');
  await expect(slider).toHaveCount(0);
  expect((await position()).move).toBe(3);

  await page.evaluate(() => (location.hash = 'at=5'));
  await expect(button('Next')).toBeVisible();
  expect((await position()).move).toBe(5);
});

for (const [view, fragment, attribute] of [
  ['a story', 'scenario=status-only&set.field=name&at=next-turn', 'params="field=name"'],
  ['a forked run', 'at=update-sent', 'link="#'],
]) {
  test(`Share's link, snippet and iframe all open ${view}`, async ({ page, host }) => {
    const button = (name) => page.getByRole('button', { name, exact: true });
    const viewOf = async (scope) => {
      const slider = scope.getByRole('slider');
      await expect(
        scope
          .getByRole('list', { name: /private context/ })
          .getByRole('listitem')
          .first(),
      ).toBeVisible();
      return [
        await slider.inputValue(),
        await slider.getAttribute('max'),
        await scope.getByRole('status').first().textContent(),
        await scope.getByRole('list', { name: /private context/ }).allTextContents(),
      ];
    };
    await page.goto(`./#${fragment}`);
    if (view === 'a forked run') {
      await button('What if…').click();
      await button('What can go wrong with the newest message to Frontend').click();
      await button('Lose it').click();
    }
    const expected = await viewOf(page.locator('.player'));
    await button('Share').click();
    const given = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
    const [link, snippet, frame] = await Promise.all(['Link', 'Widget', 'Iframe'].map(given));
    expect(snippet).toContain(attribute);

    await page.goto(host.page(snippet, { head: '' }));
    expect(await viewOf(widgetOn(page).element)).toEqual(expected);
    await page.goto(host.page(frame, { head: '' }));
    expect(await viewOf(page.frameLocator('iframe'))).toEqual(expected);
    await page.goto(link);
    expect(await viewOf(page.locator('.player'))).toEqual(expected);
  });
}
