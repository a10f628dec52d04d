import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from '../../vite.config.ts';

export default defineConfig((env) =>
  mergeConfig(viteConfig(env), {
    test: {
      include: ['tests/webkit/*.webkit.js'],
      // The windows share a display, on which only one can have the keyboard.
      fileParallelism: false,
      reporters: 'verbose',
      // Only a hung test should run out of time, however busy the machine is.
      testTimeout: 240_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 20_000, interval: 100 } },
    },
  }),
);
