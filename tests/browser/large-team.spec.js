import { pack } from '../../src/run/packed-lesson.ts';
import { expect, test } from './lab.js';

const LESSON = `
format: 1
id: twelve
title: Twelve
tasks:
  job<n>: { each: { n: { to: 12 } } }
members:
  m<n>:
    each: { n: { to: 12 } }
    knows: { seat: 'seat <n>' }
    turns: [{ do: [claim: job<n>, send: { to: m1, facts: { news: $seat } }, complete: job<n>] }]
`;

const seatsIn = (page) => page.getByRole('button', { name: /^(\d+ messages? waits? )?M\d+( |$)/ });

test('a team of twelve has a seat each, desks that follow the mover or stay, and a folded board', async ({
  lab,
  page,
}) => {
  await lab.open(`own=1&at=26&packed=${pack(LESSON)}.end`);
  const seats = seatsIn(page);
  await expect(seats).toHaveCount(12);
  await expect(seats.first()).toHaveAccessibleName(/^2 messages wait M1 /);
  await expect(lab.member('M2')).toContainText('seat 2');
  await expect(lab.controls).toBeInViewport();

  await lab.button(/^M7 /).click();
  await page.keyboard.press('End');
  await expect(lab.member('M7')).toContainText('seat 7');
  const board = page.getByRole('group', { name: 'What is recorded' });
  await expect(board).toContainText('Done 12');
  await board.getByRole('button', { name: /^\+\d+ more$/ }).click();
  await expect(page.getByRole('dialog').getByText(/M7\s*completed/)).toBeVisible();
  await lab.expectAccessible();
});

test('on a phone the seats leave room for a desk', async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await lab.open(`own=1&packed=${pack(LESSON)}.end`);
  await expect(lab.member('M1')).toBeVisible();
  const [card, caption] = [await lab.member('M1').boundingBox(), await lab.caption.boundingBox()];
  expect(card.y + card.height).toBeLessThanOrEqual(caption.y);
});

test('a widget that shows the team alone has no board', async ({ page }) => {
  await page.goto(`./embed.html?panels=team#own=1&packed=${pack(LESSON)}.end`);
  await expect(seatsIn(page)).toHaveCount(12);
  await expect(page.getByRole('group', { name: 'What is recorded' })).toHaveCount(0);
});
