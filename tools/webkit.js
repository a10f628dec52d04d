// Runs tests/webkit, on a display of its own where there is none: node tools/webkit.js [Vitest's arguments]
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { succeeds } from './debian.js';
import { onPath } from './find-browser.js';

const needsDisplay = !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const missing = ['WebKitWebDriver', ...(needsDisplay ? ['xvfb-run'] : [])].filter(
  (program) => !onPath(program).some(existsSync),
);

if (missing.length > 0) {
  console.error(
    [
      `These tests need ${missing.join(' and ')} on PATH, and run only on Linux. On Debian, install them with:`,
      '  sudo apt-get install webkit2gtk-driver xvfb xauth fonts-noto-cjk',
    ].join('\n'),
  );
  process.exit(1);
}

const vitest = join(dirname(createRequire(import.meta.url).resolve('vitest/package.json')), 'vitest.mjs');
const config = join(import.meta.dirname, '../tests/webkit/vitest.config.js');
const display = needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1440x24'] : [];
if (!succeeds(...display, process.execPath, vitest, 'run', '--config', config, ...process.argv.slice(2)))
  process.exitCode = 1;
