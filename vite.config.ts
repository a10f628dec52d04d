import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { carryPlugin } from './tools/carry-plugin.ts';
import { leanEasePlugin } from './tools/lean-ease-plugin.ts';
import { leanSveltePlugin } from './tools/lean-svelte-plugin.ts';
import { lessonsPlugin } from './tools/lessons-plugin.ts';
import { localesPlugin } from './tools/locales/plugin.ts';
import { offlinePlugin } from './tools/offline-plugin.ts';
import { cssHash } from './tools/css-hash.ts';
import { shadowStylesPlugin } from './tools/shadow-styles-plugin.ts';

// The first versions with light-dark(), which must reach the browser as it is written.
const cssTarget = ['chrome123', 'firefox120', 'safari17.5'];

const site: ViteUserConfig = {
  base: './',
  plugins: ['embed', 'offline'].map((mode) => carryPlugin(join(import.meta.dirname, 'dist'), mode)),
  build: { outDir: 'dist/site', cssTarget },
  test: { include: ['tests/**/*.test.{js,ts}'], testTimeout: 120_000 },
};

const offline: ViteUserConfig = {
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [offlinePlugin(import.meta.dirname)],
  resolve: {
    alias: [
      {
        find: /^virtual:lessons\/.*/,
        replacement: join(import.meta.dirname, 'src/site/take-away/offline/lessons.ts'),
      },
    ],
  },
  build: {
    lib: { entry: 'src/site/take-away/offline/main.ts', formats: ['iife'], name: 'AgentTeamLab' },
    outDir: 'dist/offline',
    cssTarget,
    // Nothing in an exported file leads to the editor, which would double its size.
    rolldownOptions: { external: /\/WritePage\.svelte$/ },
  },
};

const cli: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'agent-team-lab.js' } },
  },
};

const api: ViteUserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/api',
    minify: false,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: 'src/api/index.ts',
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: 'index.js' },
    },
  },
};

function widget(format: 'es' | 'iife', fileName: string): ViteUserConfig {
  return {
    base: './',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      leanSveltePlugin(),
      leanEasePlugin(),
      shadowStylesPlugin(join(import.meta.dirname, 'src/embed/styles.ts')),
    ],
    build: {
      // As a library it goes without Vite's preloader, which it would never use.
      lib: { entry: 'src/embed/index.ts', formats: [format], name: 'AgentTeamLab' },
      outDir: 'dist/embed',
      emptyOutDir: format === 'es',
      cssTarget,
      // The module has a size budget, and a second minifier finds what the first has left.
      minify: format === 'es' ? 'terser' : true,
      terserOptions: {
        ecma: 2020,
        compress: { passes: 3, keep_fargs: false, sequences: false },
        format: { preserve_annotations: false },
      },
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        // Svelte's code for a feature then goes into the chunk that uses the feature.
        treeshake: { moduleSideEffects: (id) => !id.includes('/svelte/src/internal/client/') },
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        preserveEntrySignatures: 'allow-extension',
        output: {
          minify: true,
          comments: false,
          hashCharacters: 'hex',
          entryFileNames: fileName,
          chunkFileNames: 'parts/[name]-[hash].js',
        },
      },
    },
  };
}

const BUILDS: Record<string, ViteUserConfig> = {
  cli,
  api,
  offline,
  embed: widget('es', 'agent-team-lab.js'),
  standalone: widget('iife', 'agent-team-lab.standalone.js'),
};

// Shared by the builds of one process, so that they validate the lessons once.
const lessons = lessonsPlugin(join(import.meta.dirname, 'lessons'));

export default defineConfig(({ mode }) => {
  const plugins = [
    lessons,
    localesPlugin(import.meta.dirname),
    // Built as a tree, with its CSS apart, the player passes a strict content security policy.
    svelte({
      configFile: false,
      compilerOptions: { runes: true, css: 'external', fragments: 'tree', discloseVersion: false, cssHash },
    }),
  ];
  const build = { license: { fileName: 'THIRD-PARTY-LICENSES.md' } };
  return mergeConfig({ plugins, build }, BUILDS[mode] ?? site);
});
