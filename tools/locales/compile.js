// Compiles locales/ into src/locale/compiled: node tools/locales/compile.js
// The Vite configuration itself imports the result, so this runs before Vite does.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { modulesFor } from './modules.js';
import { LOCALES } from './read.js';

const OUTPUT = join(import.meta.dirname, '../../src/locale/compiled');

/** Leaves unchanged files alone, so that a development server reloads only for a real change. */
function write(modules) {
  const wanted = new Map(Object.entries(modules).map(([path, text]) => [join(OUTPUT, path), text]));
  for (const [file, text] of wanted) {
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
  for (const entry of readdirSync(OUTPUT, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile() && !wanted.has(file)) rmSync(file);
  }
}

try {
  write(modulesFor(LOCALES));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
