// A SCORM package, and scorm-again as the LMS that launches it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { PROGRAM } from '../support/cli.js';

const LIBRARY = readFileSync(
  new URL('../../node_modules/scorm-again/dist/scorm12.js', import.meta.url),
  'utf8',
);

/** The files in the package of this lesson, of the built-in one with this id, or of the whole course. */
export function exportPackage(lesson) {
  const cwd = mkdtempSync(join(tmpdir(), 'agent-team-lab-'));
  try {
    const isOwn = typeof lesson === 'object';
    if (isOwn) writeFileSync(join(cwd, 'lesson.json'), JSON.stringify(lesson));
    const args = ['export', ...(isOwn ? ['lesson.json'] : lesson ? [lesson] : []), '--scorm', 'out.zip'];
    execFileSync(process.execPath, [PROGRAM, ...args], { cwd, stdio: 'pipe' });
    const files = Object.entries(unzipSync(readFileSync(join(cwd, 'out.zip'))));
    return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Runs in the LMS's page. `log.saved` is what a server would hold: the data as of the last commit. */
function startLms(cmi) {
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  const log = (window.log = { calls: [], errors: [] });
  window.API = {};
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...args) => {
      const answer = api[name](...args);
      log.calls.push(name);
      if (api.LMSGetLastError() !== '0') log.errors.push([name, ...args, api.LMSGetLastError()]);
      if (name === 'LMSCommit') log.saved = api.renderCMIToJSONObject().cmi;
      return answer;
    };
  }
}

/** Opens an LMS with this body, for a learner of whom it has saved this. */
export async function openLms(page, host, body, { suspend_data = '', core = {} } = {}) {
  const {
    lesson_status = 'not attempted',
    lesson_location = '',
    score = {},
    lesson_mode = 'normal',
    credit = 'credit',
  } = core;
  const cmi = { suspend_data, core: { lesson_status, lesson_location, score, lesson_mode, credit } };
  const head = `<script src="${host.file('/lms.js', LIBRARY)}"></script>
    <script>(${startLms})(${JSON.stringify(cmi)})</script>`;
  await page.goto(host.page(body, { head }));
  return () => page.evaluate(() => window.log);
}
