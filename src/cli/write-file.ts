import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '../narrate/public-errors.ts';

/** Writes beside the file and then renames, so that a failure leaves what was there. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  // Renaming would put a plain file in the place of a device or a pipe.
  if (existsSync(file) && !statSync(file).isFile())
    throw new InputError(`\`${file}\` is not a plain file, and was left as it is; name a file`);
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw cannotWrite(file, error);
  }
}

/** Leaves a file that exists as it is. */
export function writeNew(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST'
      ? new InputError(`\`${file}\` already exists, and was left as it is; name a new file`)
      : cannotWrite(file, error);
  }
}

function cannotWrite(file: string, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  return new InputError(
    `cannot write \`${file}\` (${code}); name a file in a folder that exists and that you may write to`,
  );
}
