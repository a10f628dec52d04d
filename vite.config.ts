import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { carryPlugin } from './tools/carry-plugin.ts';
import { hoverPlugin } from './tools/hover-plugin.ts';
import { lessonsPlugin } from './tools/lessons-plugin.ts';
import { localesPlugin } from './tools/locales/plugin.ts';
import { offlinePlugin } from './tools/offline-plugin.ts';
import { shadowStylesPlugin } from './tools/shadow-styles-plugin.ts';
import browsers from './tools/supported-browsers.json' with { type: 'json' };
import { wholeEntryPlugin } from './tools/whole-entry-plugin.ts';

// All of them know light-dark(), which must reach the browser as it is written.
const target = Object.entries(browsers).map(([name, version]) => name + version);

const site: UserConfig = {
  base: './',
  plugins: ['embed', 'offline'].map((mode) => carryPlugin(join(import.meta.dirname, 'dist'), mode)),
  // Vite's scan follows no import in a Svelte template, and no worker. A package that it found late would reload the page.
  optimizeDeps: { entries: ['index.html', 'src/**/*.svelte', 'src/**/*worker.ts'] },
  build: { outDir: 'dist/site', target },
};

const offline: UserConfig = {
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [offlinePlugin(import.meta.dirname)],
  resolve: {
    alias: [
      {
        find: /^virtual:lessons\/.*/,
        replacement: join(import.meta.dirname, 'src/site/offline/lessons.ts'),
      },
    ],
  },
  build: {
    lib: { entry: 'src/site/offline/main.ts', formats: ['iife'], name: 'AgentTeamLab' },
    outDir: 'dist/offline',
    target,
    // Nothing in an exported file leads to the editor, which would double its size.
    rolldownOptions: { external: /\/WritePage\.svelte$/ },
  },
};

const cli: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'agent-team-lab.js' } },
  },
};

const docsPlugins: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/docs-plugins',
    target: 'node20',
    rolldownOptions: {
      input: ['remark', 'markdown-it', 'page-loader'].map((name) => `src/docs-plugins/${name}.ts`),
    },
  },
};

const api: UserConfig = {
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

function widget(format: 'es' | 'iife', fileName: string): UserConfig {
  return {
    base: './',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      shadowStylesPlugin(join(import.meta.dirname, 'src/embed/styles.ts')),
      format === 'es' && wholeEntryPlugin('src/embed/index.ts'),
    ],
    build: {
      lib: { entry: 'src/embed/index.ts', formats: [format], name: 'AgentTeamLab' },
      outDir: 'dist/embed',
      emptyOutDir: format === 'es',
      target,
      rolldownOptions: {
        output: {
          // Vite leaves a library's white space for the next bundler, but pages load this one as it is.
          minify: true,
          entryFileNames: fileName,
          chunkFileNames: 'parts/[name]-[hash].js',
        },
      },
    },
  };
}

const BUILDS: Record<string, UserConfig> = {
  cli,
  api,
  'docs-plugins': docsPlugins,
  offline,
  embed: widget('es', 'agent-team-lab.js'),
  standalone: widget('iife', 'agent-team-lab.standalone.js'),
};

// Shared by the builds of one process, so that they validate the lessons once.
const lessons = lessonsPlugin(join(import.meta.dirname, 'lessons'));

export default defineConfig(({ command, mode }) => {
  const plugins = [
    lessons,
    localesPlugin(import.meta.dirname),
    // Built as a tree, with its CSS apart, the player passes a strict content security policy.
    svelte({
      configFile: false,
      // Disclosing the version would add a global to the host's page.
      compilerOptions: { runes: true, css: 'external', fragments: 'tree', discloseVersion: false },
      // Svelte's warnings go past Vite's logger, where tools/strict-build.js looks for the others.
      onwarn(warning, print) {
        print(warning);
        if (command === 'build') throw new Error(`Svelte gave a warning: ${warning.message}`);
      },
    }),
  ];
  const build = { license: { fileName: 'THIRD-PARTY-LICENSES.md' } };
  const css = { postcss: { plugins: [hoverPlugin] } };
  return mergeConfig({ plugins, build, css }, BUILDS[mode] ?? site);
});
