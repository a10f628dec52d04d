import { expect, testRecipe } from './recipes.js';

const test = testRecipe('Plain HTML');

test('the plain page plays its scenario', async ({ page, widget }) => {
  await page.goto('./');
  await widget.forward.click();
  expect(await widget.move()).toBeGreaterThan(0);
});
