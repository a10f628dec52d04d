import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../tools/find-browser.js';

function project(browserName) {
  const { channel, executablePath } = launchOptions(browserName);
  return { name: browserName, use: { browserName, channel, launchOptions: { executablePath } } };
}

// SITE_DIR and RESULTS_DIR let several runs share one checkout.
export default defineConfig({
  testDir: '..',
  testMatch: '**/*.spec.js',
  outputDir: resolve(process.env.RESULTS_DIR ?? resolve(import.meta.dirname, '../../test-results')),
  globalSetup: '../support/global-setup.js',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  // Only a hung test should run out of time, however busy the machine is.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { baseURL: process.env.SITE_URL, locale: 'en-US', screenshot: 'only-on-failure' },
  projects: [project('chromium'), { ...project('firefox'), grep: /@core/ }],
});
