import { expect, test } from './lab.js';

test('the gate shows who overruled a verdict, once they have', async ({ lab, page }) => {
  await lab.open('lesson=worker-verifier&scenario=escalation&set.decision=accept&at=your-call');
  const board = lab.player.getByRole('group', { name: /^What is recorded/ });
  await expect(board).toContainText('now up to Client');
  await expect(board).not.toContainText('decided by');
  await page.keyboard.press('End');
  await expect(board).toContainText('decided by Client');
  await page.getByText('Audit trail', { exact: true }).click();
  await expect(page.getByRole('row').last()).toContainText('Client accepts “Write the note” as it is.');
  await lab.expectAccessible();
});

test('the board names each batch', async ({ lab }) => {
  await lab.open('lesson=worker-verifier&scenario=batches&at=planned');
  await expect(lab.player.getByText(/^Batch \d$/)).toHaveText(['Batch 1', 'Batch 1', 'Batch 2']);
});

test('a phone shows the belt from the start, and a task that rides it through the gate', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await lab.open('lesson=worker-verifier&scenario=retry');
  const engine = lab.player.getByRole('group', { name: /^What is recorded/ });
  const gate = engine.getByRole('img', { name: 'Only a verdict opens this gate' });
  const isPastGate = async () =>
    (await engine.getByText('Write the note').boundingBox()).x > (await gate.boundingBox()).x;
  await expect(gate).toBeVisible();
  await lab.forward.click();
  await expect.poll(isPastGate).toBe(false);
  await page.keyboard.press('End');
  await expect.poll(isPastGate).toBe(true);
});
