import jsQR from 'jsqr';
import { expect, test } from './lab.js';

async function present(lab, page, fragment) {
  await lab.open(fragment);
  await lab.button('Present').click();
  await expect(page.getByRole('group', { name: 'Presenting' })).toBeVisible();
}

/** In pixels. */
const smallestTypeIn = (scope) =>
  scope.evaluate((root) =>
    Math.min(
      ...[...root.querySelectorAll('*')]
        .filter(({ childNodes }) =>
          [...childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim()),
        )
        .filter((element) => element.checkVisibility())
        .map((element) => parseFloat(getComputedStyle(element).fontSize)),
    ),
  );

test('a clicker steps, holds at a prediction, reveals it, and ends on the recap', async ({ lab, page }) => {
  await present(lab, page, 'at=lead-hears');
  await page.keyboard.press('PageDown');
  await expect(lab.caption).toContainText('What will it show?');
  await expect(page.getByText('nobody has checked yet')).toBeVisible();

  await page.keyboard.press('PageDown');
  await expect(page.getByText('The answer: Ada')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(lab.caption).toContainText('The page works because');
  await page.keyboard.press('PageUp');
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/at=lead-hears/);
});

test('playing by itself also holds at a prediction', async ({ lab, page }) => {
  await present(lab, page, 'at=lead-hears');
  await lab.button('Play').click();
  await expect(lab.caption).toContainText('What will it show?');
  await expect(lab.button('Play')).toBeVisible();
});

test('“.” blanks the screen, the next key only brings it back, and Escape leaves', async ({ lab, page }) => {
  await present(lab, page, 'at=tasks');
  await page.keyboard.press('.');
  await expect(lab.button(/The screen is blank/)).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await page.keyboard.press('PageDown');
  await expect(lab.button(/The screen is blank/)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(lab.slider).toHaveValue('2');
});

for (const [width, height, caption, least] of [
  [1920, 1080, 30, 22],
  [1024, 768, 19, 14],
]) {
  test(`at ${width}×${height} it is light, fits the screen and has large type`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: 'dark' });
    await present(lab, page, 'at=update-sent');
    await expect(page.getByRole('heading').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(lab.member('Lead')).toBeInViewport({ ratio: 1 });
    await expect(lab.controls).toBeInViewport({ ratio: 1 });
    expect(
      await lab.caption.locator('.caption').evaluate((text) => parseFloat(getComputedStyle(text).fontSize)),
    ).toBeGreaterThanOrEqual(caption);
    expect(await smallestTypeIn(page.getByRole('main'))).toBeGreaterThanOrEqual(least);
    await lab.expectAccessible();
  });
}

test('there is no QR code for an address that only this machine can reach', async ({ lab, page }) => {
  await present(lab, page);
  await expect(lab.button('Open on a phone')).toHaveCount(0);
});

test('on a reachable address, the QR code holds the current step', async ({ lab, page, baseURL }) => {
  // The name exists only in this browser: every request for it is answered by the local test server.
  const school = 'http://school.test/';
  await page.route(`${school}**`, async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(school, baseURL) }),
    });
  });
  await page.goto(`${school}#scenario=status-only&at=next-turn`);
  await lab.button('Present').click();
  await lab.button('Open on a phone').click();

  const picture = await page.getByRole('img', { name: 'Open on a phone' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 250 });
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        pixels: [...canvas.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(
    `${school}#v=1&lesson=agent-teams&scenario=status-only&at=next-turn&lang=en`,
  );
});

test('a lesson has teaching notes, folded away under the player', async ({ lab, page }) => {
  await lab.open();
  await page.getByText('Teaching notes').click();
  await expect(page.getByRole('article', { name: 'Teaching notes' })).toContainText(/misconception/i);
});

test('the theme that was chosen outlasts presenting', async ({ lab, page }) => {
  await lab.open('at=tasks');
  await lab.button('Switch to the dark theme').click();
  await lab.button('Present').click();
  await lab.button('Leave').click();
  await expect(lab.button('Switch to the light theme')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
