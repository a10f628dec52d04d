// Installs the locked packages when they are not all there. It runs before any of them can be
// imported, and on a Node that may be too old, so it keeps to built-in modules and plain syntax.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';
import { join } from 'path';
import { fileURLToPath } from 'url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Whether this Node is in a range such as `^20.19` or `>=24`. */
function nodeIsIn(range) {
  const [least, actual] = [range, process.version].map((text) => text.match(/\d+/g).map(Number));
  return actual[0] === least[0] ? actual[1] >= (least[1] || 0) : actual[0] > least[0] && range.includes('>=');
}

function requireNode() {
  const wanted = read('package.json').engines.node;
  if (!wanted.split('||').some(nodeIsIn))
    fail(
      `Agent Team Lab needs Node ${wanted}, and this is ${process.version}. Get it from https://nodejs.org.`,
    );
}

function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, 'package.json');
  // Optional packages are mostly binaries for other platforms.
  return existsSync(join(ROOT, manifest)) ? read(manifest).version === version : optional;
}

function install() {
  console.log('Installing the packages in package-lock.json…');
  // Through a shell, because npm is a batch file on Windows. NODE_ENV=production would leave out the tools.
  const command = 'npm ci --ignore-scripts --include=dev --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) fail(`\`${command}\` failed. Deal with the error above, then try again.`);
}

requireNode();
const locked = Object.entries(read('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(isInstalled)) install();
