import { mkdtempSync, realpathSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with these files, which lasts until the test ends. Its name is not ASCII, like many a home folder's. */
export async function projectWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'agent-team-lab 张-')));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(root, name), text);
  return root;
}
