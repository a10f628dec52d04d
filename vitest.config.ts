import { configDefaults, defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

/** These run what is in dist/, so they need `npm run build`, or they start a build or the linter themselves. */
const BUILT = ['tests/{api,cli,docs,hosts,tools}/**/*.test.js'];
/** These use runes, and run Svelte's reactivity as a browser would. */
const REACTIVE = ['tests/**/*.svelte.test.js'];

export default defineConfig((env) =>
  mergeConfig(
    viteConfig(env),
    defineConfig({
      test: {
        // Only a hung test should run out of time, however busy the machine is.
        testTimeout: 120_000,
        // The default leaves a core free, which is half of a small machine.
        maxWorkers: '100%',
        unstubGlobals: true,
        // A saved picture reads its colours from the theme's text.
        css: { include: [/\?raw$/] },
        projects: [
          {
            extends: true,
            test: {
              name: 'unit',
              include: ['tests/**/*.test.js'],
              exclude: [...configDefaults.exclude, ...BUILT, ...REACTIVE],
            },
          },
          {
            extends: true,
            resolve: { conditions: ['browser'] },
            test: {
              name: 'reactive',
              include: REACTIVE,
              environment: './tests/support/client-environment.js',
            },
          },
          { extends: true, test: { name: 'built', include: BUILT } },
        ],
      },
    }),
  ),
);
