import { readdirSync } from 'node:fs';
import { expect, test } from './lab.js';

const lessons = readdirSync(new URL('../../lessons', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

for (const lesson of lessons) {
  test(`${lesson} plays to its end, with controls that never move and axe clean`, async ({ lab }) => {
    await lab.open(`lesson=${lesson}&at=start`);
    const places = new Set();
    await lab.playToEnd(async () => {
      await expect(lab.caption).toHaveText(/\S/);
      places.add(JSON.stringify(await lab.button('Back').boundingBox()));
    });
    expect([...places]).toHaveLength(1);
    await lab.expectAccessible();
    await lab.button('Recap').click();
    await lab.expectAccessible();
  });
}
