import { fontsIn } from './fonts.js';
import { expect, test } from './lab.js';

test('the site draws Latin text in an Inter that it serves itself', async ({ lab, page, baseURL }) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await lab.open('lang=en');
  await expect.poll(() => fontsIn(page.getByRole('heading', { level: 1 }))).toEqual(['Inter']);
  expect(fonts.map((url) => new URL(url).origin)).toEqual([new URL(baseURL).origin]);
});
