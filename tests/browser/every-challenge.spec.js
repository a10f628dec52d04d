// Each challenge of the course opens, and shows a scene that can be read, before and after a first try.
import { offeredChallengeIds } from '../../src/lesson/offered.ts';
import { folders, lessonIn } from '../lessons/course.js';
import { expect, test } from './lab.js';
import { faultsIn } from './legibility.js';
import { present } from './presenting.js';

const SCREENS = {
  laptop: { viewport: { width: 1280, height: 720 }, open: (lab, _, fragment) => lab.open(fragment) },
  projector: { viewport: { width: 1024, height: 768 }, open: present },
};

for (const [screen, { viewport, open }] of Object.entries(SCREENS))
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    for (const id of folders)
      test(`the challenges of ${id}`, async ({ lab, page }) => {
        const faults = [];
        for (const challenge of offeredChallengeIds(lessonIn(id))) {
          async function look() {
            await lab.settle();
            const found = await page.locator('.scene').first().evaluate(faultsIn);
            faults.push(...found.map((fault) => `${challenge}: ${fault}`));
          }
          await page.goto('about:blank');
          await open(lab, page, `lesson=${id}&challenge=${challenge}`);
          await look();
          if (await lab.forward.isDisabled()) continue;
          await lab.forward.click();
          await expect(lab.forward).not.toHaveText(/Test every order|Change nothing|Cancel|Let it run/);
          await look();
        }
        expect(faults).toEqual([]);
      });
  });
