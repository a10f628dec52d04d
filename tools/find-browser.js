// Where this machine keeps a browser that Playwright can drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as playwright from 'playwright-core';

const { env } = process;
export const onPath = (...programs) =>
  programs.flatMap((program) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, program)));
const onWindows = (file) =>
  [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, file));

export const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    debianPackage: 'chromium',
    places: [
      ...onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'),
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...onWindows('Google/Chrome/Application/chrome.exe'),
      ...onWindows('Microsoft/Edge/Application/msedge.exe'),
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    debianPackage: 'firefox-esr',
    // A stock Firefox lacks Playwright's patches, and is driven over WebDriver BiDi instead.
    channel: 'moz-firefox',
    places: [
      ...onPath('firefox-esr', 'firefox'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
  },
};

/** Playwright's launch options for the browser, or undefined if there is none. */
export function findBrowser(name) {
  const { setting, places, channel } = BROWSERS[name];
  const chosen = env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} names ${chosen}, which does not exist. Correct it or unset it.`);
  const installed = chosen || places.find(existsSync);
  if (installed) return { executablePath: installed, channel };
  const downloaded = playwright[name].executablePath();
  return existsSync(downloaded) ? { executablePath: downloaded } : undefined;
}

export function launchOptions(name) {
  const options = findBrowser(name);
  if (!options) throw new Error(`No ${name} was found. Run \`node tools/browsers.js ${name}\`.`);
  return options;
}
